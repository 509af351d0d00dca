import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refuse, Refusal } from '@shared/problems';
import type { Delivery, OutgoingFile } from '@main/host';
import { dayOf } from '@main/rules/calendar';
import { campaignExtension, openCampaignFile } from '@main/storage/campaign-file';
import { copyClosed } from '@main/storage/copy';
import { checkHeader, fillCampaign, fillNew } from '@main/storage/disk';
import { withFile } from '@main/storage/file-problems';
import { isWhole } from '@main/storage/integrity';
import { backupsOfPath, type Backup } from '@main/storage/shelf';
import { chunksAt } from '@main/storage/spool';
import { TemporaryFile } from '@main/storage/whole-file';
import { fileNameOf } from '@main/transfer/file-name';
import { showNoMore, whatPlayersSee, type Seen } from './display-cover';
import { freePath } from './paths';
import { workspacePart, type Workspace } from './workspace';

export function stemOf(path: string): string {
  return basename(path, campaignExtension);
}

/** The copy waits in the data folder, or in memory if that disk is full, which is when a copy matters most. */
export async function saveCopy({ keeper, surroundings }: Workspace): Promise<Delivery> {
  const { host, chance, dataFolder } = surroundings;
  const name = fileNameOf(`${stemOf(keeper.path)} ${dayOf(chance.now())}`, campaignExtension);
  const save = (bytes: OutgoingFile['bytes']): Promise<Delivery> =>
    host.saveFile({ name, mime: 'application/vnd.sqlite3', bytes });
  let copy: TemporaryFile | undefined;
  try {
    copy = new TemporaryFile(join(dataFolder, name));
    keeper.copyInto(copy.path);
  } catch {
    copy?.discard();
    return save(keeper.rescue() ?? refuse('file.lost', { path: keeper.path }));
  }
  try {
    return await save(chunksAt(copy.path));
  } finally {
    copy.discard();
  }
}

export function backupAt({ keeper }: Workspace, path: string): Backup {
  return keeper.shelf.list().find((backup) => backup.path === path) ?? refuse('backup.none');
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
  const { keeper, surroundings } = workspace;
  // The file there is damaged, or somebody else's: it is not for us to overwrite.
  if (keeper.trouble && keeper.file.frozen) throw new Refusal(keeper.trouble);
  let revertTo: string;
  try {
    revertTo = fillCampaign(keeper.path, (temporary) => {
      // First, since one more backup may push this one out.
      copyBackup(backup, temporary, whatPlayersSee(workspace, keeper.path));
      const kept = keeper.shelf.keepNow(keeper.file.db, 'restore', surroundings.chance.now());
      workspace.release();
      return kept;
    });
  } finally {
    if (!workspace.file) workspace.open(keeper.path);
  }
  workspace.restored = { at: backup.at, revertTo };
  workspace.changed([workspacePart]);
}

/** `destination` may be a folder, or lack the extension. */
export function goOnInCopy(workspace: Workspace, destination: string, isFolder: boolean): string {
  const { keeper } = workspace;
  let path = destination.endsWith(campaignExtension) ? destination : destination + campaignExtension;
  if (
    isFolder ||
    withFile(destination, () => statSync(destination, { throwIfNoEntry: false })?.isDirectory())
  )
    path = freePath(destination, stemOf(keeper.path));
  fillNew(path, (temporary) => keeper.copyInto(temporary));
  workspace.moveTo(path);
  return path;
}

/** Puts our version back over the one that replaced it, which goes into the backups. */
export function keepOurs(workspace: Workspace): void {
  const { keeper, surroundings } = workspace;
  fillCampaign(keeper.path, (temporary) => {
    keeper.copyInto(temporary);
    const theirs = openCampaignFile(keeper.path);
    try {
      keeper.shelf.keepNow(theirs.db, 'theirs', surroundings.chance.now());
    } finally {
      theirs.close();
    }
  });
  keeper.reopen();
}

/** Ours is given up only once it is in the backups. */
export function takeTheirs(workspace: Workspace): void {
  const { keeper, surroundings } = workspace;
  const { db, revision } = keeper.file;
  const kept = keeper.shelf.list().some((backup) => backup.revision === revision && backup.reason === 'ours');
  if (keeper.intact && !kept) keeper.shelf.keepNow(db, 'ours', surroundings.chance.now());
  showNoMore(keeper.openAtPath(), whatPlayersSee(workspace, keeper.path));
  workspace.open(keeper.path);
}
