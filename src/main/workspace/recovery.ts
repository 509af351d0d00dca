import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { refuse, Refusal } from '@shared/problems';
import { campaignExtension, openCampaignFile } from '@main/storage/campaign-file';
import { checkHeader, writeNew, writeCampaignBytes } from '@main/storage/disk';
import { withFile } from '@main/storage/file-problems';
import { isWhole } from '@main/storage/integrity';
import { backupsOfPath, type Backup } from '@main/storage/shelf';
import type { Keeper } from './keeper';
import { freePath } from './paths';
import { workspacePart, type Workspace } from './workspace';

export function stemOf(path: string): string {
  return basename(path, campaignExtension);
}

export function ourVersion(keeper: Keeper): Buffer {
  return keeper.rescue() ?? refuse('file.lost', { path: keeper.path });
}

export function backupAt({ keeper }: Workspace, path: string): Backup {
  return keeper.shelf.list().find((backup) => backup.path === path) ?? refuse('backup.none');
}

/** Checked again: it was whole when it was made, but that may be years ago. */
function bytesOf({ path }: Backup): Buffer {
  return withFile(path, () => {
    checkHeader(path);
    const bytes = readFileSync(path);
    return isWhole(bytes) ? bytes : refuse('file.damaged', { path });
  });
}

export function lastGoodBackup({ backupsFolder }: Workspace, campaignPath: string): Backup | undefined {
  return backupsOfPath(backupsFolder, campaignPath).find(
    ({ path, reason }) => reason !== 'theirs' && isWhole(path),
  );
}

/** As a campaign of its own, in the data folder. Nothing is overwritten. */
export function openCopyOf(workspace: Workspace, backup: Backup, campaignPath: string): string {
  const path = freePath(workspace.campaignsFolder, `${stemOf(campaignPath)} ${backup.at.slice(0, 10)}`);
  writeNew(path, bytesOf(backup));
  workspace.open(path);
  return path;
}

/** Puts a backup in the place of the open campaign, which is backed up first. */
export function restore(workspace: Workspace, backup: Backup): void {
  const { keeper, surroundings } = workspace;
  // The file there is damaged, or somebody else's: it is not for us to overwrite.
  if (keeper.trouble && keeper.file.frozen) throw new Refusal(keeper.trouble);
  const bytes = bytesOf(backup);
  const revertTo = keeper.shelf.keepNow(keeper.file.db, 'restore', surroundings.chance.now());
  workspace.quit();
  try {
    writeCampaignBytes(keeper.path, bytes);
  } finally {
    workspace.open(keeper.path);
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
  writeNew(path, ourVersion(keeper));
  workspace.moveTo(path);
  return path;
}

/** Puts our version back over the one that replaced it, which goes into the backups. */
export function keepOurs(workspace: Workspace): void {
  const { keeper, surroundings } = workspace;
  const ours = ourVersion(keeper);
  const theirs = openCampaignFile(keeper.path);
  try {
    keeper.shelf.keepNow(theirs.db, 'theirs', surroundings.chance.now());
  } finally {
    theirs.close();
  }
  writeCampaignBytes(keeper.path, ours);
  keeper.reopen();
}

/** Ours is given up only once it is in the backups. */
export function takeTheirs(workspace: Workspace): void {
  const { keeper, surroundings } = workspace;
  const { db, revision } = keeper.file;
  const kept = keeper.shelf.list().some((backup) => backup.revision === revision && backup.reason === 'ours');
  if (keeper.intact && !kept) keeper.shelf.keepNow(db, 'ours', surroundings.chance.now());
  workspace.open(keeper.path);
}
