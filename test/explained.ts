import type { Database } from 'better-sqlite3';
import { reachOf } from '@main/storage/parts';

/** The tables that SQLite's own plan opens to answer a statement. */
function tablesOpened(connection: Database, sql: string, values: unknown[], opcode: string) {
  const tableAt = new Map(
    connection.prepare('SELECT rootpage, tbl_name FROM sqlite_schema WHERE rootpage > 0').raw().all(),
  );
  const plan = connection.prepare(`EXPLAIN ${sql}`).all(...values);
  // The programs of triggers and cascades follow the statement's own, each from address 0.
  const own = plan.slice(0, plan.findIndex(({ addr }, index) => addr !== index) >>> 0);
  const opened = own.filter((step) => [opcode, opcode === 'OpenRead' && 'ReopenIdx'].includes(step.opcode));
  return opened.flatMap(({ p2, p3 }) => (p3 === 0 ? (tableAt.get(p2) ?? []) : [])) as string[];
}

/** What `reachOf` fails to see in a statement: the tables that it reads, or the one that it writes. */
export function missedByReach(connection: Database, sql: string, values: unknown[] = []) {
  const { reads, writes } = reachOf(sql);
  if (connection.prepare(sql).readonly)
    return [...new Set(tablesOpened(connection, sql, values, 'OpenRead'))].filter(
      (table) => !reads.includes(table),
    );
  const written = tablesOpened(connection, sql, values, 'OpenWrite').filter(
    (table) => table !== 'sqlite_sequence',
  );
  return [...new Set(written)].filter((table) => table !== writes);
}
