import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { backupReasons, type BackupReason } from '@shared/files/backups';
import { refuse } from '@shared/problems';
import { campaignExtension, type CampaignFile } from '../campaign-file';
import { copyOpen } from '../copy';
import type { Db } from '../db';
import { blameFile, withFile } from '../file-problems';
import { isWhole, isWholeInBackground } from '../integrity';
import { lineageOf, revisionOf, type Revision } from '../revision';
import { ifAllowed, TemporaryFile } from '../whole-file';
import { latestFirst } from './order';
import { overBudget, surplus } from './thinning';

export interface Backup {
  path: string;
  at: string;
  reason: BackupReason;
  revision: Revision;
  size: number;
  number: number;
}

const backupName = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z) (\w+) ([\w-]+)(?: (\d+))?\.paravent$/;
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
      const [, hours, minutes, seconds, word, revision = '', number = 0] = backupName.exec(name) ?? [];
      const reason = backupReasons.find((known) => known === word);
      const path = join(folder, name);
      const stats = reason && statSync(path, { throwIfNoEntry: false });
      const at = [hours, minutes, seconds].join(':');
      return stats ? [{ path, at, reason, revision, size: stats.size, number: Number(number) }] : [];
    }),
  );
  return latestFirst(found);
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
export class BackupStore {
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
    const revision = withFile(this.#campaignPath, () => revisionOf(db));
    return this.keepFilled(reason, revision, now, (draft) => {
      copyOpen(db.connection, this.#campaignPath, draft);
      if (!isWhole(draft)) this.#blame(db);
    });
  }

  /** `fill` writes the backup, and throws unless it is whole. */
  keepFilled(reason: BackupReason, revision: Revision, now: Date, fill: (draft: string) => void): string {
    const draft = this.#newDraft();
    try {
      fill(draft.path);
      return this.#shelve(draft, reason, revision, now);
    } catch (error) {
      throw blameFile(this.folder, error);
    } finally {
      draft.discard();
    }
  }

  /** Play goes on meanwhile. Gives the revision that was kept; null if the file was closed or replaced first. */
  async keep(file: CampaignFile, reason: BackupReason, now: Date): Promise<Revision | null> {
    const { connection } = file.db;
    const gone = (): boolean => !connection.open || file.stale;
    const draft = this.#newDraft();
    try {
      // A few pages at each turn of the event loop. SQLite carries the commands in between over to the copy.
      await connection.backup(draft.path);
      if (gone()) return null;
      const { revision } = file;
      const whole = await isWholeInBackground(draft.path);
      if (gone()) return null;
      if (!whole) this.#blame(file.db);
      // A migration changes no revision, but its backup alone has the older format and the undo history.
      const alreadyKept = backupsIn([this.folder]).find(
        (backup) => backup.revision === revision && backup.reason !== 'migration',
      );
      // The fresh copy is known to be whole, which the old one may no longer be.
      if (reason === 'opening' && alreadyKept) this.#finish(draft, alreadyKept.path, now);
      else this.#shelve(draft, reason, revision, now);
      return revision;
    } catch (error) {
      if (gone()) return null;
      throw blameFile(this.folder, error);
    } finally {
      draft.discard();
    }
  }

  /** A copy is damaged: either the campaign is too, or the fault is with the backups' disk. */
  #blame({ connection }: Db): never {
    const path = this.#campaignPath;
    if (withFile(path, () => connection.pragma('integrity_check', { simple: true })) !== 'ok')
      refuse('file.damaged', { path });
    return refuse('backup.unverified', { path: this.folder });
  }

  #newDraft(): TemporaryFile {
    return withFile(this.folder, () => {
      mkdirSync(this.folder, { recursive: true });
      return new TemporaryFile(join(this.folder, 'backup'));
    });
  }

  #shelve(draft: TemporaryFile, reason: BackupReason, revision: Revision, now: Date): string {
    const number = (this.list()[0]?.number ?? 0) + 1;
    const name = `${now.toISOString().replaceAll(':', '')} ${reason} ${revision} ${number}${campaignExtension}`;
    const path = join(this.folder, name);
    this.#finish(draft, path, now);
    return path;
  }

  /** Older backups go only once this one is in place. */
  #finish(draft: TemporaryFile, path: string, now: Date): void {
    draft.finish(path);
    const drop = (backups: Backup[]): void => {
      // One that another program holds can wait for the next time.
      for (const old of backups) if (old.path !== path) ifAllowed(() => rmSync(old.path));
    };
    drop(surplus(backupsIn([this.folder]), now));
    drop(overBudget(this.list()));
    this.#dropAbandonedDrafts();
  }

  /** Those of a program that was killed in mid-copy, under whatever name its release gave them. */
  #dropAbandonedDrafts(): void {
    for (const name of namesIn(this.folder).filter((found) => found.includes(draftExtension))) {
      const path = join(this.folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && Date.now() - stats.mtimeMs > draftLife) rmSync(path, { force: true });
    }
  }
}
