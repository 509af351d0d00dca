import { basename, dirname } from 'node:path';
import { z } from 'zod';
import { noInput } from '@shared/inputs';
import { refuse } from '@shared/problems';
import { backupBudget, sizeOf } from '@main/storage/backups/thinning';
import { onWorkspace } from '../operation';
import { freePath, resolvePath, typedPath } from '../paths';
import { workspacePart } from '../workspace';
import { summaryOf } from './backup-summary';
import {
  backupAt,
  goOnInCopy,
  keepOurs,
  lastGoodBackup,
  openCopyOf,
  restore,
  saveCopy,
  stemOf,
  takeTheirs,
} from './recovery';

const aPath = z.object({ path: typedPath });

export const safetyOperations = {
  /** What the GM has to be told of the open file. */
  'file.status': onWorkspace(noInput, (workspace) => {
    const openCampaign = workspace.file && workspace.openCampaign;
    const trouble = openCampaign?.trouble && {
      problem: openCampaign.trouble,
      intact: openCampaign.intact,
      /** The file is not ours to write to, even to restore a backup. */
      frozen: openCampaign.file.frozen,
      suggestedPath: freePath(workspace.campaignsFolder, stemOf(openCampaign.path)),
    };
    return {
      opening: openCampaign && workspace.opening,
      trouble: trouble ?? null,
      restored: workspace.restored,
    };
  }),

  /** Once the stick is back, or there is room again. An empty commit shows whether writing works. */
  'file.retry': onWorkspace(noInput, ({ openCampaign, surroundings }) => {
    if (openCampaign.trouble?.code !== 'file.damaged') openCampaign.reopen();
    openCampaign.file.write(null, surroundings.chance.now(), () => undefined);
  }),

  /** With no path, the host asks for one. Gives the copy's path, or null if the GM cancels. */
  'file.goOnInCopy': onWorkspace(aPath.partial(), async (workspace, { path }) => {
    const destination = path
      ? resolvePath(workspace.campaignsFolder, path)
      : await workspace.surroundings.host.chooseCampaignDestination(basename(workspace.openCampaign.path));
    // Resolving a path drops the slash which says that it is a folder, perhaps one still to be made.
    const isFolder = /[/\\]["']?$/.test(path ?? '');
    return destination && goOnInCopy(workspace, destination, isFolder);
  }),

  /** Settles which version goes on after the file was replaced. The other one is kept as a backup. */
  'file.settle': onWorkspace(z.object({ version: z.enum(['ours', 'theirs']) }), (workspace, { version }) => {
    if (workspace.openCampaign.trouble?.code === 'file.replaced')
      (version === 'ours' ? keepOurs : takeTheirs)(workspace);
  }),

  'file.saveCopy': onWorkspace(noInput, saveCopy),

  'backup.list': onWorkspace(noInput, ({ openCampaign: { backupStore, file } }) => {
    const backups = backupStore.list();
    return {
      folder: backupStore.folder,
      /** In bytes: what they take, and what they are kept to. */
      size: sizeOf(backups),
      budget: backupBudget,
      backups: backups.map(({ revision, number, ...backup }) => ({
        ...backup,
        current: revision === file.revision,
        /** Made of a copy of this campaign, or before it was moved. */
        elsewhere: dirname(backup.path) !== backupStore.folder,
      })),
    };
  }),

  'backup.summary': onWorkspace(aPath, (workspace, { path }) => summaryOf(backupAt(workspace, path).path)),

  'backup.make': onWorkspace(noInput, ({ openCampaign }) =>
    openCampaign.intact ? openCampaign.backUp('manual') : refuse('file.lost', { path: openCampaign.path }),
  ),

  'backup.restore': onWorkspace(aPath, (workspace, { path }) => {
    restore(workspace, backupAt(workspace, path));
  }),

  /** Ends the offer to revert a restore, by taking it or not. The backup stays listed either way. */
  'backup.endRestore': onWorkspace(z.object({ revert: z.boolean() }), (workspace, { revert }) => {
    if (revert) restore(workspace, backupAt(workspace, workspace.restored?.revertTo ?? ''));
    workspace.restored = null;
    workspace.changed([workspacePart]);
  }),

  'backup.openCopy': onWorkspace(aPath, (workspace, { path }) =>
    openCopyOf(workspace, backupAt(workspace, path), workspace.openCampaign.path),
  ),

  /** `path` is that of a campaign which cannot be opened. Gives the date of its last good backup. */
  'backup.lastGood': onWorkspace(aPath, (workspace, { path }) => lastGoodBackup(workspace, path)?.at ?? null),

  'backup.recover': onWorkspace(aPath, (workspace, { path }) =>
    openCopyOf(workspace, lastGoodBackup(workspace, path) ?? refuse('backup.none'), path),
  ),
};
