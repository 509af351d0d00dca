import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { backupReasons, type BackupReason } from '@shared/backups';
import { refuse } from '@shared/problems';
import { campaignExtension, type CampaignFile } from './campaign-file';
import type { Db } from './db';
import { writeCampaignBytes } from './disk';
import { blameFile, withFile } from './file-problems';
import { isWhole, isWholeInBackground } from './integrity';
import { lineageOf, revisionOf, type Revision } from './revision';
import { surplus } from './thinning';

export interface Backup {
  path: string;
  at: string;
  reason: BackupReason;
  revision: Revision;
  size: number;
}

const backupName = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z) (\w+) ([\w-]+)\.paravent$/;
const draftExtension = '.partial';
const draftLife = 3_600_000;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Latest first. Whatever else is in the folders is not ours, and is left alone. */
function backupsIn(folders: string[]): Backup[] {
  const found = folders.flatMap((folder) =>
    namesIn(folder).flatMap((name) => {
      const [, hours, minutes, seconds, word, revision = ''] = backupName.exec(name) ?? [];
      const reason = backupReasons.find((known) => known === word);
      const path = join(folder, name);
      const stats = reason && statSync(path, { throwIfNoEntry: false });
      const at = [hours, minutes, seconds].join(':');
      return stats ? [{ path, at, reason, revision, size: stats.size, written: stats.mtimeMs }] : [];
    }),
  );
  return found
    .sort((a, b) => b.at.localeCompare(a.at) || b.written - a.written)
    .map(({ written, ...backup }) => backup);
}

function placeOf(campaignPath: string): string {
  return createHash('sha256').update(campaignPath).digest('hex').slice(0, 10);
}

function backupsTagged(root: string, tag: string): Backup[] {
  const folders = namesIn(root).filter((name) => name.split(' ').slice(-2).includes(tag));
  return backupsIn(folders.map((name) => join(root, name)));
}

/** For a file that cannot be opened, and so cannot say which campaign it is. */
export function backupsOfPath(root: string, campaignPath: string): Backup[] {
  return backupsTagged(root, placeOf(campaignPath));
}

/** The backups of one campaign at one path. A file takes a backup's name only once it has been verified. */
export class Shelf {
  readonly folder: string;
  readonly #root: string;
  readonly #campaignPath: string;
  readonly #lineage: string;

  constructor(root: string, campaignPath: string, db: Db) {
    this.#root = root;
    this.#campaignPath = campaignPath;
    this.#lineage = lineageOf(db);
    const name = basename(campaignPath, campaignExtension).slice(0, 60).toWellFormed();
    this.folder = join(root, `${name} ${placeOf(campaignPath)} ${this.#lineage}`);
  }

  /** With those made before the campaign was moved or renamed, and those of its copies. */
  list(): Backup[] {
    return backupsTagged(this.#root, this.#lineage);
  }

  /** Holds everything up meanwhile: for the moments when nothing else may happen anyway. */
  keepNow(db: Db, reason: BackupReason, now: Date): string {
    const draft = this.#newDraft();
    try {
      writeCampaignBytes(
        draft,
        withFile(this.#campaignPath, () => db.connection.serialize()),
      );
      if (!isWhole(draft)) this.#blame(db);
      return this.#shelve(draft, reason, revisionOf(db), now);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** Play goes on meanwhile. Gives the revision that was kept; null if the file was closed or replaced first. */
  async keep(file: CampaignFile, reason: BackupReason, now: Date): Promise<Revision | null> {
    const { connection } = file.db;
    const gone = (): boolean => !connection.open || file.stale;
    const draft = this.#newDraft();
    try {
      // A few pages at each turn of the event loop. SQLite carries the commands in between over to the copy.
      await connection.backup(draft);
      if (gone()) return null;
      const { revision } = file;
      const whole = await isWholeInBackground(draft);
      if (gone()) return null;
      if (!whole) this.#blame(file.db);
      const alreadyKept = backupsIn([this.folder]).find((backup) => backup.revision === revision);
      // The fresh copy is known to be whole, which the old one may no longer be.
      if (reason === 'opening' && alreadyKept) renameSync(draft, alreadyKept.path);
      else this.#shelve(draft, reason, revision, now);
      return revision;
    } catch (error) {
      if (gone()) return null;
      throw blameFile(this.folder, error);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** A copy is damaged: either the campaign is too, or the fault is with the backups' disk. */
  #blame({ connection }: Db): never {
    const path = this.#campaignPath;
    if (withFile(path, () => connection.pragma('integrity_check', { simple: true })) !== 'ok')
      refuse('file.damaged', { path });
    return refuse('backup.unverified', { path: this.folder });
  }

  #newDraft(): string {
    withFile(this.folder, () => mkdirSync(this.folder, { recursive: true }));
    return join(this.folder, randomUUID() + draftExtension);
  }

  #shelve(draft: string, reason: BackupReason, revision: Revision, now: Date): string {
    const name = `${now.toISOString().replaceAll(':', '')} ${reason} ${revision}${campaignExtension}`;
    const path = join(this.folder, name);
    withFile(this.folder, () => {
      renameSync(draft, path);
      // The new one stays even if a clock that was set back makes it look old.
      for (const old of surplus(backupsIn([this.folder]), now)) {
        if (old.path !== path) rmSync(old.path, { force: true });
      }
      this.#dropAbandonedDrafts();
    });
    return path;
  }

  /** Those of a program that was killed in mid-copy. */
  #dropAbandonedDrafts(): void {
    for (const name of namesIn(this.folder).filter((found) => found.includes(draftExtension))) {
      const path = join(this.folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && Date.now() - stats.mtimeMs > draftLife) rmSync(path, { force: true });
    }
  }
}
