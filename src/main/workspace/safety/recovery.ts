import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refuse, Refusal } from '@shared/problems';
import type { Delivery, OutgoingFile } from '@main/host';
import { dayOf } from '@main/rules/calendar';
import { backupsOfPath, type Backup } from '@main/storage/backups/backup-store';
import { campaignExtension, openCampaignFile } from '@main/storage/campaign-file';
import { copyClosed } from '@main/storage/copy';
import { checkHeader, fillCampaign, fillNew } from '@main/storage/disk';
import { withFile } from '@main/storage/file-problems';
import { isWhole } from '@main/storage/integrity';
import { chunksAt } from '@main/storage/spool';
import { TemporaryFile } from '@main/storage/whole-file';
import { fileNameOf } from '@main/transfer/file-name';
import { freePath } from '../paths';
import { workspacePart, type Workspace } from '../workspace';
import { showNoMore, whatPlayersSee, type Seen } from './display-cover';

export function stemOf(path: string): string {
  return basename(path, campaignExtension);
}

/** The copy waits in the data folder, or in memory if that disk is full, which is when a copy matters most. */
export async function saveCopy({ openCampaign, surroundings }: Workspace): Promise<Delivery> {
  const { host, chance, dataFolder } = surroundings;
  const name = fileNameOf(`${stemOf(openCampaign.path)} ${dayOf(chance.now())}`, campaignExtension);
  const save = (bytes: OutgoingFile['bytes']): Promise<Delivery> =>
    host.saveFile({ name, mime: 'application/vnd.sqlite3', bytes });
  let copy: TemporaryFile | undefined;
  try {
    copy = new TemporaryFile(join(dataFolder, name));
    openCampaign.copyInto(copy.path);
  } catch {
    copy?.discard();
    return save(openCampaign.rescue() ?? refuse('file.lost', { path: openCampaign.path }));
  }
  try {
    return await save(chunksAt(copy.path));
  } finally {
    copy.discard();
  }
}

export function backupAt({ openCampaign }: Workspace, path: string): Backup {
  return openCampaign.backupStore.list().find((backup) => backup.path === path) ?? refuse('backup.none');
}

/** Checked again: it was whole when it was made, but that may be years ago. */
function copyBackup({ path }: Backup, temporary: string, seen: Seen): void {
  withFile(path, () => checkHeader(path));
  copyClosed(path, temporary);
  if (!isWhole(temporary)) refuse('file.damaged', { path });
  // If it is of an older format, the backup itself is what is kept of that.
  showNoMore(
    openCampaignFile(temporary, () => undefined),
    seen,
  );
}

export function lastGoodBackup({ backupsFolder }: Workspace, campaignPath: string): Backup | undefined {
  return backupsOfPath(backupsFolder, campaignPath).find(
    ({ path, reason }) => reason !== 'theirs' && isWhole(path),
  );
}

/** As a campaign of its own, in the data folder. Nothing is overwritten. */
export function openCopyOf(workspace: Workspace, backup: Backup, campaignPath: string): string {
  const path = freePath(workspace.campaignsFolder, `${stemOf(campaignPath)} ${backup.at.slice(0, 10)}`);
  fillNew(path, (temporary) => copyBackup(backup, temporary, whatPlayersSee(workspace, campaignPath)));
  workspace.open(path);
  return path;
}

/** Puts a backup in the place of the open campaign, which is backed up first. */
export function restore(workspace: Workspace, backup: Backup): void {
  const { openCampaign, surroundings } = workspace;
  // The file there is damaged, or somebody else's: it is not for us to overwrite.
  if (openCampaign.trouble && openCampaign.file.frozen) throw new Refusal(openCampaign.trouble);
  let revertTo: string;
  try {
    revertTo = fillCampaign(openCampaign.path, (temporary) => {
      // First, since one more backup may push this one out.
      copyBackup(backup, temporary, whatPlayersSee(workspace, openCampaign.path));
      const kept = openCampaign.backupStore.keepNow(
        openCampaign.file.db,
        'restore',
        surroundings.chance.now(),
      );
      workspace.release();
      return kept;
    });
  } finally {
    if (!workspace.file) workspace.open(openCampaign.path);
  }
  workspace.restored = { at: backup.at, revertTo };
  workspace.changed([workspacePart]);
}

/** `destination` may be a folder, or lack the extension. */
export function goOnInCopy(workspace: Workspace, destination: string, isFolder: boolean): string {
  const { openCampaign } = workspace;
  let path = destination.endsWith(campaignExtension) ? destination : destination + campaignExtension;
  if (
    isFolder ||
    withFile(destination, () => statSync(destination, { throwIfNoEntry: false })?.isDirectory())
  )
    path = freePath(destination, stemOf(openCampaign.path));
  fillNew(path, (temporary) => {
    openCampaign.copyInto(temporary);
    showNoMore(openCampaignFile(temporary), whatPlayersSee(workspace, openCampaign.path));
  });
  workspace.moveTo(path);
  return path;
}

/** Puts our version back over the one that replaced it, which goes into the backups. */
export function keepOurs(workspace: Workspace): void {
  const { openCampaign, surroundings } = workspace;
  fillCampaign(openCampaign.path, (temporary) => {
    openCampaign.copyInto(temporary);
    const theirs = openCampaignFile(openCampaign.path);
    try {
      openCampaign.backupStore.keepNow(theirs.db, 'theirs', surroundings.chance.now());
    } finally {
      theirs.close();
    }
  });
  openCampaign.reopen();
}

/** Ours is given up only once it is in the backups. */
export function takeTheirs(workspace: Workspace): void {
  const { openCampaign, surroundings } = workspace;
  const { db, revision } = openCampaign.file;
  const kept = openCampaign.backupStore
    .list()
    .some((backup) => backup.revision === revision && backup.reason === 'ours');
  if (openCampaign.intact && !kept) openCampaign.backupStore.keepNow(db, 'ours', surroundings.chance.now());
  showNoMore(openCampaign.openAtPath(), whatPlayersSee(workspace, openCampaign.path));
  workspace.open(openCampaign.path);
}
