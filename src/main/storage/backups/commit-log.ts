import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { CampaignFile, Commit } from '../campaign-file';
import { copyClosed, copyOpen } from '../copy';
import { Db } from '../db';
import { isWriteFailure } from '../file-problems';
import { migrate } from '../migrations';
import { revisionOf, type Revision } from '../revision';
import type { Backup } from './backup-store';

const longest = { commits: 1000, bytes: 64 * 2 ** 20 };

function weightOf({ writes }: Commit): number {
  return writes
    .flatMap(({ values }) => values)
    .reduce<number>(
      (sum, value) => sum + (value === null || typeof value === 'number' ? 8 : value.length),
      0,
    );
}

/** Makes `commits` on a copy. Gives what `take` does if that leads to `revision`, whole, and null otherwise. */
function replayOn<Value>(
  openCopy: () => Database.Database,
  commits: Commit[],
  revision: Revision,
  take: (connection: Database.Database) => Value,
): Value | null {
  let connection: Database.Database | undefined;
  try {
    connection = openCopy();
    migrate(connection);
    const db = new Db(connection);
    connection.transaction(() => {
      db.connection.pragma('defer_foreign_keys = ON');
      for (const { sql, values } of commits.flatMap(({ writes }) => writes)) db.run(sql, ...values);
    })();
    const good = revisionOf(db) === revision && connection.pragma('quick_check', { simple: true }) === 'ok';
    return good ? take(connection) : null;
  } catch (error) {
    // No room for the copy does not mean that the campaign is lost.
    if (isWriteFailure(error)) throw error;
    return null;
  } finally {
    connection?.close();
  }
}

/** `bytes` with `commits` made on them, if that gives `revision`, whole. */
export function rebuild(read: () => Buffer, commits: Commit[], revision: Revision): Buffer | null {
  return replayOn(
    () => new Database(read()),
    commits,
    revision,
    (connection) => connection.serialize(),
  );
}

/**
 * The commits made since the last backup, in memory. With that backup they rebuild the campaign to the last
 * command, after its file was overwritten or its stick pulled out.
 */
export class CommitLog {
  #commits: Commit[] = [];
  #weight = 0;

  /** Time for a backup, which lets it be dropped. */
  get long(): boolean {
    return this.#commits.length >= longest.commits || this.#weight >= longest.bytes;
  }

  add(commit: Commit): void {
    this.#commits.push(commit);
    this.#weight += weightOf(commit);
  }

  #since(revision: Revision): Commit[] {
    const first = this.#commits.findIndex(({ from }) => from === revision);
    return first < 0 ? [] : this.#commits.slice(first);
  }

  /** Keeps only what was made after `revision`. */
  startAt(revision: Revision): void {
    this.#commits = this.#since(revision);
    this.#weight = this.#commits.reduce((sum, commit) => sum + weightOf(commit), 0);
  }

  /** Where the campaign as `file` last left it can be found, best first: in that file, or from a backup. */
  #sources(file: CampaignFile, backups: Backup[]): { path?: string; commits: Commit[] }[] {
    // A file that was renamed over or deleted can still be read. Cached pages would hide that it was overwritten.
    file.db.connection.pragma('shrink_memory');
    const leading = backups
      .map(({ path, revision }) => ({ path, revision, commits: this.#since(revision) }))
      .filter(({ revision, commits }) => commits.length > 0 || revision === file.revision);
    return [{ commits: [] }, ...leading];
  }

  /** Fills `temporary` with that campaign. False if neither the file nor any backup leads there. */
  rescueInto(temporary: string, file: CampaignFile, backups: Backup[]): boolean {
    return this.#sources(file, backups).some(({ path, commits }) => {
      const openCopy = (): Database.Database => {
        if (path) copyClosed(path, temporary);
        else copyOpen(file.db.connection, file.path, temporary);
        return new Database(temporary);
      };
      return replayOn(openCopy, commits, file.revision, () => true);
    });
  }

  /** The same in memory, for when no disk will take it. */
  rescue(file: CampaignFile, backups: Backup[]): Buffer | null {
    let rescued: Buffer | null = null;
    for (const { path, commits } of this.#sources(file, backups))
      rescued ??= rebuild(() => (path ? readFileSync(path) : file.snapshot()), commits, file.revision);
    return rescued;
  }
}
