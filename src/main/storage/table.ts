import { refuse } from '@shared/problems';
import type { Db, SqlValue } from './db';

type Column<Row> = keyof Row & string;
type Stored = Record<string, SqlValue>;

/** Typed rows in and out of one table. `clause` is whatever SQL follows `WHERE`. */
export interface Table<Row> {
  /** Refuses when the row is gone, as after an undo in another window. */
  get(db: Db, id: number): Row;
  find(db: Db, clause: string, ...values: SqlValue[]): Row | undefined;
  where(db: Db, clause: string, ...values: SqlValue[]): Row[];
  /** Columns left out take their SQL defaults. */
  insert(db: Db, row: Partial<Row>): Row;
  /** Columns that are undefined stay as they are. */
  update(db: Db, id: number, patch: Partial<Row>): Row;
  delete(db: Db, id: number): void;
}

interface Reading<Row> {
  /** SQLite has neither objects nor booleans, so `json` and `flags` name the columns that hold them. */
  json?: Column<Row>[];
  flags?: Column<Row>[];
  /** Fills in what a row that was stored by an earlier Paravent lacks. */
  complete?: (row: Row) => void;
}

export function table<Row extends { id: number }>(
  name: string,
  { json = [], flags = [], complete }: Reading<Row> = {},
): Table<Row> {
  function decode(stored: Stored): Row {
    const row: Record<string, unknown> = stored;
    for (const column of json) row[column] = JSON.parse((stored[column] as string | null) ?? 'null');
    for (const column of flags) row[column] = stored[column] === 1;
    complete?.(row as Row);
    return row as Row;
  }

  function encode(row: Partial<Row>): { columns: string[]; values: SqlValue[] } {
    const given = (Object.entries(row) as [Column<Row>, unknown][]).filter(
      ([, value]) => value !== undefined,
    );
    const values = given.map(([column, value]) => {
      if (value !== null && json.includes(column)) return JSON.stringify(value);
      return typeof value === 'boolean' ? Number(value) : (value as SqlValue);
    });
    return { columns: given.map(([column]) => `"${column}"`), values };
  }

  function one(db: Db, sql: string, ...values: SqlValue[]): Row {
    return decode(db.get<Stored>(sql, ...values) ?? refuse('row.missing'));
  }

  const get = (db: Db, id: number): Row => one(db, `SELECT * FROM ${name} WHERE id = ?`, id);

  return {
    get,
    find(db, clause, ...values) {
      const stored = db.get<Stored>(`SELECT * FROM ${name} WHERE ${clause} LIMIT 1`, ...values);
      return stored && decode(stored);
    },
    where: (db, clause, ...values) =>
      db.all<Stored>(`SELECT * FROM ${name} WHERE ${clause}`, ...values).map(decode),
    insert(db, row) {
      const { columns, values } = encode(row);
      const places = columns.map(() => '?').join();
      return one(db, `INSERT INTO ${name} (${columns.join()}) VALUES (${places}) RETURNING *`, ...values);
    },
    update(db, id, patch) {
      const { columns, values } = encode(patch);
      if (columns.length === 0) return get(db, id);
      const assignments = columns.map((column) => `${column} = ?`).join();
      return one(db, `UPDATE ${name} SET ${assignments} WHERE id = ? RETURNING *`, ...values, id);
    },
    delete(db, id) {
      if (db.run(`DELETE FROM ${name} WHERE id = ?`, id).changes === 0) refuse('row.missing');
    },
  };
}
