import type { Db } from '@main/storage/db';
import { migrations } from '@main/storage/migrations';
import type { Chunks } from '@main/storage/spool';
import { pictureUrl } from '../export/html/picture-url';
import type { JobContext } from '../job';
import { archiveFormat, structuredColumnsOf } from './format';
import { Snapshot, type Contents, type StoredRow } from './snapshot';

/** A page ends at this many rows, or sooner if they are long. */
const page = { rows: 500, characters: 500_000 };

/** A piece of the text, and how many rows it holds. */
type Piece = [text: string, rows: number];

function lineOf(table: string, row: StoredRow, structured: Set<string>): string {
  const fields = Object.entries(row).map(([column, value]) => {
    const isJson = typeof value === 'string' && structured.has(`${table}.${column}`);
    return `"${column}":${isJson ? value : JSON.stringify(value)}`;
  });
  return `\n{${fields.join()}}`;
}

function* rowsOf({ connection }: Db, table: string, holder: string): Generator<Piece> {
  const structured = structuredColumnsOf(migrations.length);
  const rowsAfter = connection.prepare<[number], StoredRow>(
    `SELECT * FROM ${holder} WHERE id > ? ORDER BY id`,
  );
  for (let after = 0; ;) {
    let [text, rows] = ['', 0];
    for (const row of rowsAfter.iterate(after)) {
      text += (after > 0 ? ',' : '') + lineOf(table, row, structured);
      after = row.id;
      if (++rows === page.rows || text.length > page.characters) break;
    }
    if (rows === 0) return;
    yield [text, rows];
  }
}

/** One row on each line, so that two archives can be compared. */
export function* archiveOf(
  db: Db,
  { tables, holderOf, lastIds, pictures }: Contents,
  now: Date,
): Generator<Piece> {
  const about = { format: archiveFormat, version: migrations.length, exportedAt: now };
  yield [`${JSON.stringify(about).slice(0, -1)},\n"tables":{`, 0];
  for (const [index, table] of tables.entries()) {
    yield [`${index > 0 ? ',' : ''}\n"${table}":[`, 0];
    yield* rowsOf(db, table, holderOf(table));
    yield [']', 0];
  }
  yield [`},\n"lastIds":${JSON.stringify(lastIds)},\n"pictures":{`, 0];
  for (const [index, hash] of pictures.entries()) {
    yield [`${index > 0 ? ',' : ''}\n"${hash}":"${pictureUrl(db, hash)}"`, 1];
  }
  yield ['}}\n', 0];
}

/** The campaign as it is when the first chunk is asked for. */
export async function* archiveChunks({
  db,
  now,
  progress,
}: Pick<JobContext, 'db' | 'now' | 'progress'>): Chunks {
  const snapshot = new Snapshot(db);
  try {
    const contents = await snapshot.take(() => progress(0, 1));
    const count = (table: string): number =>
      db.connection
        .prepare(`SELECT count(*) FROM ${contents.holderOf(table)}`)
        .pluck()
        .get() as number;
    const total = contents.tables.reduce((sum, table) => sum + count(table), contents.pictures.length);
    let done = 0;
    for (const [text, rows] of archiveOf(db, contents, now)) {
      yield text;
      await progress((done += rows), total);
    }
  } finally {
    snapshot.drop();
  }
}
