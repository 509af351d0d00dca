import Database from 'better-sqlite3';
import { undoableTables } from '@main/storage/changes';
import { Db, type SqlValue } from '@main/storage/db';
import { migrations } from '@main/storage/migrations';
import { pictureUrl } from './picture-url';

// An archive is every row of a campaign. Its tables and columns come from the schema, so a new one is covered.

export const archiveFormat = 'paravent-campaign';

const pageSize = 500;

/** Columns known to hold JSON, written as such. One that is not listed travels just as safely, as a string. */
export const structuredColumns = new Set(
  [
    'campaign.rules world.skills character.sheets character.tags state.name state.duration entry.facts',
    'roll.outcome roll.purpose combatant.initiative combatant.declaration exchange.progress exchange.blow',
    'session.attendance stay.carriedSkills task.tests task.sides task.clues turn_mark.before left_gear.item',
  ].flatMap((names) => names.split(' ')),
);

/** A piece of the text, and how many rows it holds. */
export type Piece = [text: string, rows: number];

type Row = Record<string, SqlValue> & { id: number };

/** A copy in memory: the GM plays on while it is read, and an archive must be of one moment. */
export function snapshotOf(db: Db): Db {
  return new Db(new Database(db.connection.serialize()));
}

export function countRows(db: Db): number {
  return [...undoableTables(db), 'picture']
    .map((table) => db.get<{ count: number }>(`SELECT count(*) AS count FROM ${table}`)?.count ?? 0)
    .reduce((total, count) => total + count, 0);
}

function lineOf(table: string, row: Row): string {
  const fields = Object.entries(row).map(([column, value]) => {
    const structured = typeof value === 'string' && structuredColumns.has(`${table}.${column}`);
    return `"${column}":${structured ? value : JSON.stringify(value)}`;
  });
  return `\n{${fields.join()}}`;
}

function* rowsOf(db: Db, table: string): Generator<Piece> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const rows: Row[] = db.all<Row>(
      `SELECT * FROM ${table} WHERE id > ? ORDER BY id LIMIT ?`,
      after,
      pageSize,
    );
    const comma = after > 0 && rows.length > 0 ? ',' : '';
    yield [comma + rows.map((row) => lineOf(table, row)).join(), rows.length];
    after = rows[pageSize - 1]?.id;
  }
}

/** One row on each line, so that two archives can be compared. */
export function* archiveOf(db: Db, now: Date): Generator<Piece> {
  const about = { format: archiveFormat, version: migrations.length, exportedAt: now };
  yield [`${JSON.stringify(about).slice(0, -1)},\n"tables":{`, 0];
  const tables = undoableTables(db).sort();
  for (const [index, table] of tables.entries()) {
    yield [`${index > 0 ? ',' : ''}\n"${table}":[`, 0];
    yield* rowsOf(db, table);
    yield [']', 0];
  }
  // Without them, a new character could take the id that an old link still holds.
  const lastIds = db
    .all<{ name: string; seq: number }>('SELECT name, seq FROM sqlite_sequence ORDER BY name')
    .filter(({ name }) => tables.includes(name))
    .map(({ name, seq }) => [name, seq]);
  yield [`},\n"lastIds":${JSON.stringify(Object.fromEntries(lastIds))},\n"pictures":{`, 0];
  const pictures = db.all<{ hash: string }>('SELECT hash FROM picture ORDER BY hash');
  for (const [index, { hash }] of pictures.entries()) {
    yield [`${index > 0 ? ',' : ''}\n"${hash}":${JSON.stringify(pictureUrl(db, hash))}`, 1];
  }
  yield ['}}\n', 0];
}
