import type { Db, SqlValue } from './db';
import { partsOfRow } from './parts';

type Row = Record<string, SqlValue>;

/** One row, before and after. An update keeps only the columns that differ. */
export interface Change {
  table: string;
  id: number;
  before: Row | null;
  after: Row | null;
}

const outsideUndo = /^(sqlite_|undo_|search|picture$|display$|revision$)/;

export function undoableTables(db: Db): string[] {
  return db
    .all<{ name: string }>("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .map(({ name }) => name)
    .filter((name) => !outsideUndo.test(name));
}

function changeOf(table: string, id: number, before: Row | null, after: Row | null): Change | null {
  if (!before || !after) return { table, id, before, after };
  const differing = Object.keys(after).filter((column) => before[column] !== after[column]);
  const only = (row: Row): Row =>
    Object.fromEntries(differing.map((column) => [column, row[column] ?? null]));
  return differing.length > 0 ? { table, id, before: only(before), after: only(after) } : null;
}

/**
 * Tells `listener` of every row that changes, cascades included. The triggers are temporary and
 * generated from the schema, so a new table or column is covered with no code.
 * `INSERT OR REPLACE` would slip past them: never use it.
 */
export function watchChanges(db: Db, listener: (change: Change) => void): void {
  db.connection.function('row_changed', (table: string, id: number, before: string, after: string) => {
    const rows = [JSON.parse(before), JSON.parse(after)] as [Row | null, Row | null];
    const change = changeOf(table, id, ...rows);
    if (!change) return null;
    db.changed(rows.flatMap((row) => (row ? partsOfRow(table, row) : [])));
    listener(change);
    return null;
  });
  for (const table of undoableTables(db)) {
    db.watched.add(table);
    const columns = db.all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table);
    const row = (which: string): string =>
      `json_object(${columns.map(({ name }) => `'${name}', ${which}."${name}"`).join()})`;
    const events = {
      INSERT: `NEW.id, 'null', ${row('NEW')}`,
      UPDATE: `NEW.id, ${row('OLD')}, ${row('NEW')}`,
      DELETE: `OLD.id, ${row('OLD')}, 'null'`,
    };
    for (const [event, values] of Object.entries(events)) {
      db.connection.exec(`CREATE TEMP TRIGGER watch_${table}_${event} AFTER ${event} ON ${table}
        BEGIN SELECT row_changed('${table}', ${values}); END`);
    }
  }
}

/** Successive updates of one row become one, so that typing a long note stays a small step. */
export function appendChange(changes: Change[], change: Change): void {
  const last = changes.at(-1);
  if (last?.table === change.table && last.id === change.id && last.after && change.after) {
    last.before &&= { ...change.before, ...last.before };
    last.after = { ...last.after, ...change.after };
  } else {
    changes.push(change);
  }
}

export function reversed(changes: Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before })).reverse();
}

export function replay(db: Db, changes: Change[]): void {
  // A child can come back a moment before its parent does.
  db.connection.pragma('defer_foreign_keys = ON');
  for (const { table, id, before, after } of changes) {
    const columns = Object.keys(after ?? {}).map((column) => `"${column}"`);
    const values = Object.values(after ?? {});
    if (!after) db.run(`DELETE FROM ${table} WHERE id = ?`, id);
    else if (!before)
      db.run(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`, ...values);
    else
      db.run(
        `UPDATE ${table} SET ${columns.map((column) => `${column} = ?`).join()} WHERE id = ?`,
        ...values,
        id,
      );
  }
}
