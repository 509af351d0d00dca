import type { Db, SqlValue } from './db';

/** The `id` column of a SELECT. */
export function selectIds(db: Db, sql: string, ...values: SqlValue[]): number[] {
  return db.all<{ id: number }>(sql, ...values).map(({ id }) => id);
}
