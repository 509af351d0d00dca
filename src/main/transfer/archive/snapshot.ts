import type { Database } from 'better-sqlite3';
import type { Db, SqlValue } from '@main/storage/db';
import { withFile } from '@main/storage/file-problems';
import { picturesInUse } from '@main/storage/pictures';
import { revisionOf } from '@main/storage/revision';
import { undoableTables } from '@main/storage/undo/changes';

export type StoredRow = Record<string, SqlValue> & { id: number };

/** What an archive is made from. */
export interface Contents {
  tables: string[];
  /** The table that holds the rows of `table`. */
  holderOf: (table: string) => string;
  /** Without them, a new character could take the id that an old link still holds. */
  lastIds: Record<string, number>;
  /** Those that the rows use. A picture never changes, so it needs no copy. */
  pictures: string[];
}

const pageSize = 2000;
const pagedTries = 5;

let snapshotsTaken = 0;

export function contentsOf(db: Db, holderOf = (table: string): string => table): Contents {
  const tables = undoableTables(db).sort();
  const lastIds = db
    .all<{ name: string; seq: number }>(
      'SELECT name, seq FROM main.sqlite_sequence WHERE seq > 0 ORDER BY name',
    )
    .filter(({ name }) => tables.includes(name))
    .map(({ name, seq }) => [name, seq] as const);
  const pictures = [...picturesInUse(db, tables)].sort();
  return { tables, holderOf, lastIds: Object.fromEntries(lastIds), pictures };
}

/** Yields after each page. */
function* copyRows(connection: Database, { tables, holderOf }: Contents): Generator<void> {
  for (const table of tables) {
    const holder = holderOf(table);
    const columns = connection
      .prepare('SELECT name FROM pragma_table_info(?)')
      .pluck()
      .all(table) as string[];
    connection.exec(`CREATE TABLE IF NOT EXISTS ${holder} ("${columns.join('","')}", PRIMARY KEY (id)) WITHOUT ROWID;
      DELETE FROM ${holder}`);
    const copyPage = connection.prepare(`INSERT INTO ${holder} SELECT * FROM main.${table}
      WHERE id > (SELECT coalesce(max(id), 0) FROM ${holder}) ORDER BY id LIMIT ${pageSize}`);
    while (copyPage.run().changes === pageSize) yield;
    yield;
  }
}

/**
 * The rows as they were at one moment, in temporary tables, since the GM plays on while an archive is written.
 * They are copied in short pages, again if a command comes in between, and at last in one go.
 */
export class Snapshot {
  readonly #db: Db;
  readonly #prefix = `temp.snapshot${++snapshotsTaken}_`;

  constructor(db: Db) {
    this.#db = db;
  }

  readonly #holderOf = (table: string): string => this.#prefix + table;

  #read<Value>(work: () => Value): Value {
    const { connection } = this.#db;
    return withFile(connection.name, () => connection.transaction(work)());
  }

  async take(pause: () => Promise<void>): Promise<Contents> {
    const db = this.#db;
    for (let tries = 0; tries < pagedTries; tries++) {
      const [revision, contents] = this.#read(
        () => [revisionOf(db), contentsOf(db, this.#holderOf)] as const,
      );
      const pages = copyRows(db.connection, contents);
      for (;;) {
        const page = this.#read(() => revisionOf(db) === revision && pages.next());
        if (!page) break;
        if (page.done) return contents;
        await pause();
      }
    }
    return this.#read(() => {
      const contents = contentsOf(db, this.#holderOf);
      Array.from(copyRows(db.connection, contents));
      return contents;
    });
  }

  drop(): void {
    const { connection } = this.#db;
    if (!connection.open) return;
    for (const table of undoableTables(this.#db))
      connection.exec(`DROP TABLE IF EXISTS ${this.#holderOf(table)}`);
  }
}
