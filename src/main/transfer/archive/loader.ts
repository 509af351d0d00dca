import Database from 'better-sqlite3';
import { z } from 'zod';
import { rowId } from '@shared/inputs';
import { addPicture } from '@main/campaign/pictures/files';
import type { Db, SqlValue } from '@main/storage/db';
import { undoableTables } from '@main/storage/undo/changes';
import { isRecord } from '../import/draft';
import type { JsonPart } from '../json-stream';
import { structuredColumnsOf } from './format';
import { damaged } from './read-archive';

const pageSize = 200;

const row = z.looseObject({ id: rowId });
const lastIds = z.record(z.string(), z.int().min(0));

type Row = z.infer<typeof row>;

/** As opposed to a fault of the disk. */
export function isFaultOfData(error: unknown): boolean {
  return (
    error instanceof Database.SqliteError && /^SQLITE_(CONSTRAINT|MISMATCH|TOOBIG|ERROR)/.test(error.code)
  );
}

/** Puts an archive's parts into a blank campaign of the archive's own format. */
export class Loader {
  readonly #db: Db;
  readonly #structured: Set<string>;
  readonly #columns: Map<string, string[]>;
  readonly #missing = new Set(['tables', 'lastIds', 'pictures']);
  #lastIds: Record<string, number> = {};
  #waiting: Row[] = [];
  #table = '';

  constructor(db: Db, version: number) {
    this.#db = db;
    this.#structured = structuredColumnsOf(version);
    const columnsOf = (table: string): string[] =>
      db.all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table).map(({ name }) => name);
    this.#columns = new Map(undoableTables(db).map((table) => [table, columnsOf(table)]));
    // The archive has its own copy of any row that a migration starts a campaign with.
    for (const table of this.#columns.keys()) db.connection.exec(`DELETE FROM ${table}`);
  }

  /** True when it has written a page of rows. */
  take({ path, value }: JsonPart): boolean {
    const [section, key, index] = path;
    const place = path.join('.');
    if (key === undefined) {
      if (this.#missing.delete(place) && !isRecord(value)) damaged(place);
      if (section === 'lastIds') this.#lastIds = lastIds.safeParse(value).data ?? damaged(place);
    } else if (section === 'pictures') {
      this.#addPicture(String(key), typeof value === 'string' ? value : damaged(place));
    } else if (!this.#columns.has(String(key))) {
      damaged(String(key));
    } else if (index === undefined) {
      if (!Array.isArray(value)) damaged(place);
      return this.flush();
    } else {
      this.#table = String(key);
      return this.#waiting.push(row.safeParse(value).data ?? damaged(place)) >= pageSize && this.flush();
    }
    return false;
  }

  /** Writes the rows that were waiting for a full page, if any. */
  flush(): boolean {
    const rows = this.#waiting.splice(0);
    if (rows.length > 0 && !this.#insertTogether(rows)) {
      for (const given of rows) if (!this.#insertTogether([given])) damaged(`${this.#table} ${given.id}`);
    }
    return rows.length > 0;
  }

  finish(): void {
    const db = this.#db;
    for (const section of this.#missing) damaged(section);
    for (const table of this.#columns.keys()) {
      const highest = db.get<{ id: number | null }>(`SELECT max(id) AS id FROM ${table}`)?.id;
      const last = Math.max(this.#lastIds[table] ?? 0, highest ?? 0);
      db.run('DELETE FROM sqlite_sequence WHERE name = ?', table);
      if (last > 0) db.run('INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)', table, last);
    }
  }

  #addPicture(hash: string, url: string): void {
    const db = this.#db;
    if (addPicture({ db }, url.slice(url.indexOf(',') + 1)) !== hash) damaged(`picture ${hash}`);
    // It would hold every picture, for a commit that nobody follows.
    db.written = [];
  }

  #valuesOf(given: Row): SqlValue[] {
    const table = this.#table;
    return Object.entries(given).map(([column, value]) => {
      const structured = this.#structured.has(`${table}.${column}`);
      const plain = typeof value === 'string' || typeof value === 'number';
      const fits = value === null || (structured ? typeof value === 'object' : plain);
      if (!fits || !this.#columns.get(table)?.includes(column)) damaged(`${table} ${given.id}, ${column}`);
      return structured && value !== null ? JSON.stringify(value) : (value as SqlValue);
    });
  }

  /** In one statement, and so in one commit. False if the rows cannot go in together. */
  #insertTogether(rows: Row[]): boolean {
    // This comes first: only names that the schema has get into the SQL.
    const values = rows.flatMap((given) => this.#valuesOf(given));
    const columns = new Set(rows.map((given) => `"${Object.keys(given).join('","')}"`));
    if (columns.size > 1) return false;
    const places = rows.map((given) => `(${Object.keys(given).fill('?').join()})`);
    try {
      this.#db.connection
        .prepare(`INSERT INTO ${this.#table} (${[...columns].join()}) VALUES ${places.join()}`)
        .run(values);
      return true;
    } catch (error) {
      if (isFaultOfData(error)) return false;
      throw error;
    }
  }
}
