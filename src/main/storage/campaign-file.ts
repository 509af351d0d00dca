import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Deleted } from '@shared/bridge';
import { refuse, Refusal, type Problem } from '@shared/problems';
import { Db, type Write } from './db';
import { applicationId, checkHeader, stampOf, writeNew } from './disk';
import { withFile } from './file-problems';
import { migrate, pendingMigrations } from './migrations';
import { shortened } from './parts';
import { countCommit, newWriter, revisionOf, type Revision } from './revision';
import { appendChange, countDeleted, watchChanges, type Change } from './undo/changes';
import { clearHistory, recordStep, type StepName } from './undo/history';

export const campaignExtension = '.paravent';

const inMemory = ':memory:';
const lockWait = 2000;

/** One transaction, and the state that it was made on. */
export interface Commit {
  from: Revision;
  writes: Write[];
}

/** A commit that has returned survives a power cut. */
function makeDurable(connection: Database.Database): void {
  // Deleting the journal is what commits, and FULL does not sync that: the journal could come back and undo it.
  connection.pragma('synchronous = EXTRA');
  // On macOS, a plain sync stops at the drive's cache. Other systems ignore this.
  connection.pragma('fullfsync = ON');
}

interface Written<Value> {
  value: Value;
  parts: string[];
  deleted?: Deleted;
}

/** An open campaign. Every change goes through `write`. */
export class CampaignFile {
  readonly path: string;
  readonly db: Db;
  onCommit: ((commit: Commit) => void) | undefined;
  readonly #writer = newWriter();
  readonly #transaction: Database.Transaction<(work: () => unknown) => unknown>;
  #revision: Revision;
  #stamp: string;
  #frozen: Problem | null = null;
  #changes: Change[] = [];
  #updateIndex: (() => void) | undefined;

  constructor(path: string, connection: Database.Database) {
    this.path = path;
    // Not WAL: between two commands, this one file must be the whole campaign, for whoever copies it.
    connection.pragma('journal_mode = DELETE');
    migrate(connection);
    this.db = new Db(connection);
    this.#transaction = connection.transaction((work) => work());
    watchChanges(this.db, (change) => {
      appendChange(this.#changes, change);
    });
    this.#revision = revisionOf(this.db);
    this.#stamp = stampOf(path);
  }

  /** The last state that this connection saw or made. */
  get revision(): Revision {
    return this.#revision;
  }

  /** Whether something else has touched the file since. What SQLite has cached can then no longer be trusted. */
  get stale(): boolean {
    return this.path !== inMemory && stampOf(this.path) !== this.#stamp;
  }

  get frozen(): boolean {
    return this.#frozen !== null;
  }

  /** Every later write is refused with `problem`. */
  freeze(problem: Problem): void {
    this.#frozen = problem;
    this.#stamp = stampOf(this.path);
  }

  /** Gives the value, and the parts that it was read from. */
  read<Value>(query: () => Value): { value: Value; parts: string[] } {
    this.db.reads.clear();
    // In a transaction, the file is locked once and not for each statement.
    const value = withFile(this.path, () => this.#transaction(query) as Value);
    return { value, parts: shortened(this.db.reads) };
  }

  #refuseUnlessWritable(): void {
    if (this.#frozen) throw new Refusal(this.#frozen);
    if (this.stale) refuse('file.busy', { path: this.path });
  }

  /**
   * `start` runs once, and may make the search index again: that is no change to the campaign, so it counts no
   * commit. The function that it gives ends every later write. A write before that leaves the index marked as outdated.
   */
  keepIndex(start: (db: Db) => () => void): void {
    if (this.#updateIndex) return;
    this.#refuseUnlessWritable();
    this.#updateIndex = withFile(this.path, () => this.#transaction(() => start(this.db)) as () => void);
    this.#stamp = stampOf(this.path);
  }

  /** One transaction, filed as one undo step unless `step` is null. Gives the parts that changed. */
  write<Value>(step: StepName | null, at: Date, command: () => Value): Written<Value> {
    const { db, path } = this;
    this.#refuseUnlessWritable();
    const from = this.#revision;
    db.writes.clear();
    db.written = [];
    const work = (): Written<Value> & { revision: Revision } => {
      if (revisionOf(db) !== from) {
        // Another program got in between the stamp and the lock.
        this.#stamp = '';
        refuse('file.busy', { path });
      }
      const value = command();
      if (this.#updateIndex) this.#updateIndex();
      else if (this.#changes.length > 0) db.run('DELETE FROM search_recipe');
      if (step && this.#changes.length > 0) recordStep(db, step, this.#changes, at);
      const parts = [...db.writes];
      countCommit(db, this.#writer);
      return { value, parts, deleted: countDeleted(this.#changes), revision: revisionOf(db) };
    };
    try {
      const { revision, ...done } = withFile(
        path,
        () => this.#transaction.immediate(work) as ReturnType<typeof work>,
      );
      this.#revision = revision;
      this.#stamp = stampOf(path);
      this.onCommit?.({ from, writes: db.written });
      return done;
    } catch (error) {
      // What was read since the first write has been rolled back.
      db.forget();
      throw error;
    } finally {
      this.#changes = [];
      db.written = [];
    }
  }

  /** The bytes of a whole campaign file. */
  snapshot(): Buffer {
    return withFile(this.path, () => this.db.connection.serialize());
  }

  /** Deleted rows leave room that SQLite reuses. Once that is a quarter of the file, it goes back to the disk. */
  shrink(): void {
    if (this.frozen || this.stale) return;
    const { connection } = this.db;
    const pages = (count: string): number => connection.pragma(count, { simple: true }) as number;
    withFile(this.path, () => {
      if (pages('freelist_count') * 4 >= pages('page_count')) connection.exec('VACUUM');
    });
    this.#stamp = stampOf(this.path);
  }

  close(): void {
    this.db.connection.close();
  }
}

/** Stands in for the file at `path`, from its bytes or from a backup, and refuses every write with `problem`. */
export function standIn(path: string, source: Buffer | string, problem: Problem): CampaignFile {
  const file = new CampaignFile(path, new Database(source, { readonly: typeof source === 'string' }));
  file.freeze(problem);
  return file;
}

/** The rows that every campaign has, and whose absence no page check would notice. */
function checkEssentials(path: string, connection: Database.Database): void {
  try {
    if (connection.prepare('SELECT 1 FROM campaign, revision, stay JOIN world ON world.id = worldId').get())
      return;
  } catch (error) {
    const noSuchTable = error instanceof Database.SqliteError && error.code === 'SQLITE_ERROR';
    if (!noSuchTable) throw error;
  }
  refuse('file.damaged', { path });
}

function migrateOrRefuse(path: string, connection: Database.Database): void {
  try {
    withFile(path, () => migrate(connection));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse('file.notMigrated', { path, cause: String(error) });
  }
}

/** A file in an older format is migrated only once `backUp` has kept it. With none, it can just be read. */
export function openCampaignFile(path: string, backUp?: (db: Db) => void): CampaignFile {
  return withFile(path, () => {
    checkHeader(path);
    const connection = new Database(path, { fileMustExist: true, timeout: lockWait });
    try {
      makeDurable(connection);
      if (pendingMigrations(connection).length > 0) {
        if (!backUp) {
          const bytes = connection.serialize();
          connection.close();
          return standIn(path, bytes, { code: 'file.older', details: { path } });
        }
        backUp(new Db(connection));
        migrateOrRefuse(path, connection);
      }
      checkEssentials(path, connection);
      return new CampaignFile(path, connection);
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}

export function blankCampaign(): CampaignFile {
  const connection = new Database(inMemory);
  connection.pragma(`application_id = ${applicationId}`);
  return new CampaignFile(inMemory, connection);
}

/** Writes out a blank campaign that has been filled. It starts with no undo history. */
function writeCampaignFile(path: string, file: CampaignFile): void {
  clearHistory(file.db);
  file.db.connection.exec('VACUUM');
  writeNew(path, file.snapshot());
}

/** Filled in memory and written in one go, so that a failure leaves no half campaign. */
export function createCampaignFile(path: string, fill: (file: CampaignFile) => void): void {
  if (existsSync(path)) refuse('file.exists', { path });
  const file = blankCampaign();
  try {
    fill(file);
    writeCampaignFile(path, file);
  } finally {
    file.close();
  }
}
