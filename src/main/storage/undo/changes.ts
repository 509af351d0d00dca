import type { Deleted } from '@shared/bridge';
import { refuse } from '@shared/problems';
import type { Db, SqlValue } from '../db';
import { partsOfColumns, partsOfRow } from '../parts';
import { inverted, spliced, splicesBetween, type Splice } from './splices';

type Row = Record<string, SqlValue>;

/** One row, before and after. An update keeps only the columns that differ. */
export interface Change {
  table: string;
  id: number;
  before: Row | null;
  after: Row | null;
  /** In a stored update, the columns of long text: they are then in neither `before` nor `after`. */
  splices?: Record<string, Splice[]>;
}

const longText = 500;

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
    db.changed(partsOfColumns(table, Object.keys({ ...change.before, ...change.after })));
    listener(change);
    return null;
  });
  for (const table of undoableTables(db)) {
    db.watched.add(table);
    const columns = db.all<{ name: string; type: string }>(
      'SELECT name, type FROM pragma_table_info(?)',
      table,
    );
    // A text that `json_set` has just made would be nested as JSON. Appending nothing makes it plain text.
    const pairs = (which: string): string[] =>
      columns.map(({ name, type }) => `'${name}', ${which}."${name}"${type === 'TEXT' ? " || ''" : ''}`);
    const row = (which: string): string => `json_object(${pairs(which).join()})`;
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

function without<Value>(row: Record<string, Value>, columns: object): Record<string, Value> {
  return Object.fromEntries(Object.entries(row).filter(([column]) => !(column in columns)));
}

/** As it is stored: of a long text, only what differs. */
export function compacted(change: Change): Change {
  const { before, after } = change;
  if (!before || !after) return change;
  const splices = { ...change.splices };
  for (const [column, was] of Object.entries(before)) {
    const is = after[column];
    if (typeof was === 'string' && typeof is === 'string' && Math.min(was.length, is.length) >= longText)
      splices[column] = splicesBetween(was, is);
  }
  if (Object.keys(splices).length === 0) return change;
  return { ...change, before: without(before, splices), after: without(after, splices), splices };
}

/** Two updates of one row as one. Null if `next` does not start from the text that `last` left. */
function merged(last: Change, next: Change): Change | null {
  const before = { ...next.before, ...last.before };
  for (const [column, splices] of Object.entries(last.splices ?? {})) {
    const between = next.before?.[column];
    if (between === undefined) continue;
    const first = typeof between === 'string' ? spliced(between, inverted(splices)) : null;
    if (first === null) return null;
    before[column] = first;
  }
  return {
    ...last,
    before: last.before && before,
    after: { ...last.after, ...next.after },
    splices: last.splices && without(last.splices, before),
  };
}

/** Successive updates of one row become one, so that typing a long note stays a small step. */
export function appendChange(changes: Change[], change: Change): void {
  const last = changes.at(-1);
  const sameRow = last?.table === change.table && last.id === change.id && last.after && change.after;
  const both = sameRow && merged(last, change);
  if (both) changes[changes.length - 1] = both;
  else changes.push(change);
}

export function countDeleted(changes: Change[]): Deleted | undefined {
  let deleted: Deleted | undefined;
  for (const { table, after } of changes) {
    if (!after) (deleted ??= {})[table] = (deleted[table] ?? 0) + 1;
  }
  return deleted;
}

export function reversed(changes: Change[]): Change[] {
  return changes.toReversed().map(({ table, id, before, after, splices = {} }) => ({
    table,
    id,
    before: after,
    after: before,
    splices: Object.fromEntries(Object.entries(splices).map(([column, made]) => [column, inverted(made)])),
  }));
}

/** The columns that a change leaves, with its long texts whole. */
function columnsAfter(db: Db, { table, id, after, splices = {} }: Change): Row {
  const row = { ...after };
  for (const [column, made] of Object.entries(splices)) {
    const { text } =
      db.get<{ text: string | null }>(`SELECT "${column}" AS text FROM ${table} WHERE id = ?`, id) ?? {};
    row[column] = spliced(text ?? '', made) ?? refuse('undo.textChanged');
  }
  return row;
}

export function replay(db: Db, changes: Change[]): void {
  for (const change of changes) {
    const { table, id, before, after } = change;
    const row = columnsAfter(db, change);
    const columns = Object.keys(row).map((column) => `"${column}"`);
    const values = Object.values(row);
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
