import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { CampaignFile, Commit } from './campaign-file';
import { Db } from './db';
import { isWhole } from './integrity';
import { migrate } from './migrations';
import { revisionOf, type Revision } from './revision';
import type { Backup } from './shelf';

const longest = { commits: 1000, bytes: 64 * 2 ** 20 };

function weightOf({ writes }: Commit): number {
  return writes
    .flatMap(({ values }) => values)
    .reduce<number>(
      (sum, value) => sum + (value === null || typeof value === 'number' ? 8 : value.length),
      0,
    );
}

/** `bytes` with `commits` made on them, if that gives `revision`, whole. */
export function rebuild(read: () => Buffer, commits: Commit[], revision: Revision): Buffer | null {
  let connection: Database.Database | undefined;
  try {
    connection = new Database(read());
    migrate(connection);
    const db = new Db(connection);
    connection.transaction(() => {
      db.connection.pragma('defer_foreign_keys = ON');
      for (const { sql, values } of commits.flatMap(({ writes }) => writes)) db.run(sql, ...values);
    })();
    const bytes = connection.serialize();
    return revisionOf(db) === revision && isWhole(bytes) ? bytes : null;
  } catch {
    return null;
  } finally {
    connection?.close();
  }
}

/**
 * The commits made since the last backup, in memory. With that backup they rebuild the campaign to the last
 * command, after its file was overwritten or its stick pulled out.
 */
export class Trail {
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

  /** The campaign as `file` last left it; null if neither the file nor any backup leads there. */
  rescue(file: CampaignFile, backups: Backup[]): Buffer | null {
    // A file that was renamed over or deleted can still be read. Cached pages would hide that it was overwritten.
    file.db.connection.pragma('shrink_memory');
    let rescued = rebuild(() => file.snapshot(), [], file.revision);
    for (const { path, revision } of backups) {
      const commits = this.#since(revision);
      if (commits.length > 0 || revision === file.revision)
        rescued ??= rebuild(() => readFileSync(path), commits, file.revision);
    }
    return rescued;
  }
}
