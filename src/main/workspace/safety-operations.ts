import { basename, dirname } from 'node:path';
import { z } from 'zod';
import { noInput } from '@shared/inputs';
import { refuse } from '@shared/problems';
import { backupBudget, sizeOf } from '@main/storage/thinning';
import { summaryOf } from './backup-summary';
import { errand } from './errand';
import { freePath, resolvePath, typedPath } from './paths';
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
import { workspacePart } from './workspace';

const aPath = z.object({ path: typedPath });

export const safetyOperations = {
  /** What the GM has to be told of the open file. */
  'file.status': errand(noInput, (workspace) => {
    const keeper = workspace.file && workspace.keeper;
    const trouble = keeper?.trouble && {
      problem: keeper.trouble,
      intact: keeper.intact,
      /** The file is not ours to write to, even to restore a backup. */
      frozen: keeper.file.frozen,
      suggestedPath: freePath(workspace.campaignsFolder, stemOf(keeper.path)),
    };
    return { opening: keeper && workspace.opening, trouble: trouble ?? null, restored: workspace.restored };
  }),

  /** Once the stick is back, or there is room again. An empty commit shows whether writing works. */
  'file.retry': errand(noInput, ({ keeper, surroundings }) => {
    if (keeper.trouble?.code !== 'file.damaged') keeper.reopen();
    keeper.file.write(null, surroundings.chance.now(), () => undefined);
  }),

  /** With no path, the host asks for one. Gives the copy's path, or null if the GM cancels. */
  'file.goOnInCopy': errand(aPath.partial(), async (workspace, { path }) => {
    const destination = path
      ? resolvePath(workspace.campaignsFolder, path)
      : await workspace.surroundings.host.chooseCampaignDestination(basename(workspace.keeper.path));
    // Resolving a path drops the slash which says that it is a folder, perhaps one still to be made.
    const isFolder = /[/\\]["']?$/.test(path ?? '');
    return destination && goOnInCopy(workspace, destination, isFolder);
  }),

  /** Settles which version goes on after the file was replaced. The other one is kept as a backup. */
  'file.settle': errand(z.object({ version: z.enum(['ours', 'theirs']) }), (workspace, { version }) => {
    if (workspace.keeper.trouble?.code === 'file.replaced')
      (version === 'ours' ? keepOurs : takeTheirs)(workspace);
  }),

  'file.saveCopy': errand(noInput, saveCopy),

  'backup.list': errand(noInput, ({ keeper: { shelf, file } }) => {
    const backups = shelf.list();
    return {
      folder: shelf.folder,
      /** In bytes: what they take, and what they are kept to. */
      size: sizeOf(backups),
      budget: backupBudget,
      backups: backups.map(({ revision, number, ...backup }) => ({
        ...backup,
        current: revision === file.revision,
        /** Made of a copy of this campaign, or before it was moved. */
        elsewhere: dirname(backup.path) !== shelf.folder,
      })),
    };
  }),

  'backup.summary': errand(aPath, (workspace, { path }) => summaryOf(backupAt(workspace, path).path)),

  'backup.make': errand(noInput, ({ keeper }) =>
    keeper.intact ? keeper.backUp('manual') : refuse('file.lost', { path: keeper.path }),
  ),

  'backup.restore': errand(aPath, (workspace, { path }) => {
    restore(workspace, backupAt(workspace, path));
  }),

  /** Ends the offer to revert a restore, by taking it or not. The backup stays listed either way. */
  'backup.endRestore': errand(z.object({ revert: z.boolean() }), (workspace, { revert }) => {
    if (revert) restore(workspace, backupAt(workspace, workspace.restored?.revertTo ?? ''));
    workspace.restored = null;
    workspace.changed([workspacePart]);
  }),

  'backup.openCopy': errand(aPath, (workspace, { path }) =>
    openCopyOf(workspace, backupAt(workspace, path), workspace.keeper.path),
  ),

  /** `path` is that of a campaign which cannot be opened. Gives the date of its last good backup. */
  'backup.lastGood': errand(aPath, (workspace, { path }) => lastGoodBackup(workspace, path)?.at ?? null),

  'backup.recover': errand(aPath, (workspace, { path }) =>
    openCopyOf(workspace, lastGoodBackup(workspace, path) ?? refuse('backup.none'), path),
  ),
};
