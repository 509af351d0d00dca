import { closeSync, existsSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import writeFileAtomic from 'write-file-atomic';
import { refuse } from '@shared/problems';
import { appendChange, watchChanges, type Change } from './changes';
import { Db } from './db';
import { withFile } from './file-problems';
import { clearHistory, recordStep, type StepName } from './history';
import { formatVersion, migrate } from './migrations';

export const campaignExtension = '.paravent';

/** “PRVT”. */
const applicationId = 0x50525654;

/** An open campaign. Every change goes through `write`. */
export class CampaignFile {
  readonly path: string;
  readonly db: Db;
  #changes: Change[] = [];

  constructor(path: string, connection: Database.Database) {
    this.path = path;
    // Not WAL: between two commands, this one file must be the whole campaign, for whoever copies it.
    connection.pragma('journal_mode = DELETE');
    connection.pragma('synchronous = FULL');
    migrate(connection);
    this.db = new Db(connection);
    watchChanges(this.db, (change) => {
      appendChange(this.#changes, change);
    });
  }

  /** Gives the value, and the tables that it was read from. */
  read<Value>(query: () => Value): { value: Value; parts: string[] } {
    this.db.reads.clear();
    const value = withFile(this.path, query);
    return { value, parts: [...this.db.reads] };
  }

  /** One transaction, filed as one undo step unless `step` is null. Gives the tables that changed. */
  write<Value>(step: StepName | null, at: Date, command: () => Value): { value: Value; parts: string[] } {
    const { db } = this;
    db.writes.clear();
    const transaction = db.connection.transaction(() => {
      const value = command();
      if (step && this.#changes.length > 0) recordStep(db, step, this.#changes, at);
      return { value, parts: [...new Set([...db.writes, ...this.#changes.map(({ table }) => table)])] };
    });
    try {
      return withFile(this.path, () => transaction.immediate());
    } finally {
      this.#changes = [];
    }
  }

  close(): void {
    this.db.connection.close();
  }
}

/** Read by hand, since SQLite may write to a file just by opening it. */
function checkHeader(path: string): void {
  if (!existsSync(path)) refuse('file.missing', { path });
  if (!statSync(path).isFile()) refuse('file.foreign', { path });
  const header = Buffer.alloc(100);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  const ours =
    header.toString('latin1', 0, 15) === 'SQLite format 3' && header.readInt32BE(68) === applicationId;
  if (!ours) refuse('file.foreign', { path });
  if (header.readInt32BE(60) > formatVersion) refuse('file.newer', { path });
}

export function openCampaignFile(path: string): CampaignFile {
  return withFile(path, () => {
    checkHeader(path);
    const connection = new Database(path, { fileMustExist: true });
    try {
      return new CampaignFile(path, connection);
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}

export function blankCampaign(): CampaignFile {
  const connection = new Database(':memory:');
  connection.pragma(`application_id = ${applicationId}`);
  return new CampaignFile(':memory:', connection);
}

/** Filled in memory and written in one go, so that a failure leaves no half campaign. */
export function createCampaignFile(path: string, fill: (file: CampaignFile) => void): void {
  if (existsSync(path)) refuse('file.exists', { path });
  const file = blankCampaign();
  try {
    fill(file);
    clearHistory(file.db);
    file.db.connection.exec('VACUUM');
    withFile(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileAtomic.sync(path, file.db.connection.serialize());
    });
  } finally {
    file.close();
  }
}
