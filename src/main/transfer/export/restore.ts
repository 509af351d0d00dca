import Database from 'better-sqlite3';
import { z } from 'zod';
import { houseRules } from '@shared/house-rules';
import { game, name, rowId } from '@shared/inputs';
import { plainText } from '@shared/journal/description';
import { describe } from '@shared/journal/entry';
import { refuse } from '@shared/problems';
import { sheet } from '@shared/sheets';
import { commit, realChance } from '@main/campaign/dispatch';
import { entries } from '@main/campaign/journal/entries';
import type { Context, QueryContext } from '@main/campaign/operation';
import { addPicture } from '@main/campaign/pictures';
import { characters } from '@main/campaign/roster/characters';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { stays, worlds } from '@main/campaign/worlds/worlds';
import type { CampaignFile } from '@main/storage/campaign-file';
import { undoableTables } from '@main/storage/changes';
import type { Db, SqlValue } from '@main/storage/db';
import { migrations } from '@main/storage/migrations';
import { archiveFormat, structuredColumns } from './archive';
import { chronicleOf } from './chronicle';
import { beginTelling } from './outline';

const pageSize = 200;

const row = z.looseObject({ id: rowId });

type Row = z.infer<typeof row>;

const archive = z.object({
  tables: z.object({ campaign: z.tuple([row.extend({ name })]) }).catchall(z.array(row)),
  lastIds: z.record(z.string(), z.int().min(0)),
  pictures: z.record(z.string(), z.string()),
});

export type Archive = z.infer<typeof archive>;

function damaged(where: string): never {
  return refuse('archive.damaged', { where: where.slice(0, 200) });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return refuse(text.slice(0, 100).includes(archiveFormat) ? 'archive.cut' : 'archive.foreign');
  }
}

export function readArchive(text: string): Archive {
  const json = parsed(text);
  const about = z.object({ format: z.string(), version: rowId }).safeParse(json).data;
  if (about?.format === 'paravent-chronicle') refuse('archive.partial');
  if (about?.format !== archiveFormat) refuse('archive.foreign');
  if (about.version > migrations.length) refuse('archive.newer');
  const result = archive.safeParse(json);
  return result.data ?? damaged(result.error.issues[0]?.path.join('.') ?? '');
}

function valuesOf(table: string, known: string[], given: Row): SqlValue[] {
  return Object.entries(given).map(([column, value]) => {
    const structured = structuredColumns.has(`${table}.${column}`);
    const plain = typeof value === 'string' || typeof value === 'number';
    if (!known.includes(column) || (value !== null && (structured ? typeof value !== 'object' : !plain))) {
      damaged(`${table} ${given.id}, ${column}`);
    }
    return structured && value !== null ? JSON.stringify(value) : (value as SqlValue);
  });
}

/** In one statement, since the search index is flushed after each. False if the rows cannot go in together. */
function insertTogether(db: Db, table: string, rows: Row[]): boolean {
  const known = db
    .all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table)
    .map(({ name }) => name);
  // This comes first: only names that the schema has get into the SQL.
  const values = rows.flatMap((given) => valuesOf(table, known, given));
  const columns = new Set(rows.map((given) => `"${Object.keys(given).join('","')}"`));
  if (columns.size > 1) return false;
  const places = rows.map((given) => `(${Object.keys(given).fill('?').join()})`);
  try {
    db.run(`INSERT INTO ${table} (${[...columns].join()}) VALUES ${places.join()}`, ...values);
    return true;
  } catch (error) {
    if (error instanceof Database.SqliteError) return false;
    throw error;
  }
}

function insertRows(db: Db, table: string, rows: Row[]): void {
  if (insertTogether(db, table, rows)) return;
  for (const given of rows) if (!insertTogether(db, table, [given])) damaged(`${table} ${given.id}`);
}

/** What SQLite's own constraints cannot tell: that the rules and the sheets can be read. */
function checkMeaning(db: Db): void {
  const orphan = db.get<{ table: string; rowid: number }>('SELECT * FROM pragma_foreign_key_check');
  if (orphan) damaged(`${orphan.table} ${orphan.rowid}`);
  if (!houseRules.safeParse(theCampaign(db).rules).success) damaged('campaign 1, rules');
  if (stays.where(db, 'lastDay IS NULL').length !== 1) damaged('stay, lastDay');
  for (const world of worlds.where(db, 'true')) {
    if (!game.safeParse(world.game).success || !Array.isArray(world.skills)) damaged(`world ${world.id}`);
  }
  const sheets = z.partialRecord(game, sheet);
  for (const character of characters.where(db, 'true')) {
    if (!sheets.safeParse(character.sheets).success) damaged(`character ${character.id}, sheets`);
  }
}

function* checkJournal(db: Db): Generator<number> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const page = entries.where(db, 'id > ? ORDER BY id LIMIT ?', after, pageSize);
    for (const { id, facts } of page) {
      try {
        plainText(describe(facts, 'en').title);
      } catch {
        damaged(`entry ${id}`);
      }
    }
    yield page.length;
    after = page[pageSize - 1]?.id;
  }
}

function* checkChronicle(context: QueryContext): Generator<number> {
  const edition = { scope: { kind: 'campaign' }, lang: 'en', players: true, storyOnly: true } as const;
  try {
    for (const page of chronicleOf(beginTelling(context, edition))) yield page.length;
  } catch {
    damaged('session, stay, task');
  }
}

/** Undo's triggers would copy every row, for a history that a new campaign does not keep. */
function stopWatching(db: Db): void {
  const triggers = db.all<{ name: string }>("SELECT name FROM sqlite_temp_schema WHERE type = 'trigger'");
  for (const trigger of triggers) db.connection.exec(`DROP TRIGGER temp.${trigger.name}`);
}

/** Each page yields how many pictures or rows it went through. */
function* pagesOf(file: CampaignFile, { tables, lastIds, pictures }: Archive): Generator<number> {
  const { db } = file;
  const write = <Value>(run: (context: Context) => Value): Value => commit(file, realChance, null, run).value;
  const known = undoableTables(db);
  stopWatching(db);
  // A row may come pages before the one that it refers to. `checkMeaning` finds any that never comes.
  db.connection.pragma('foreign_keys = OFF');
  for (const [hash, url] of Object.entries(pictures)) {
    const base64 = url.slice(url.indexOf(',') + 1);
    if (write((context) => addPicture(context, base64)) !== hash) damaged(`picture ${hash}`);
    yield 1;
  }
  for (const [table, rows] of Object.entries(tables)) {
    if (!known.includes(table)) damaged(table);
    for (let start = 0; start < rows.length; start += pageSize) {
      const page = rows.slice(start, start + pageSize);
      write(() => insertRows(db, table, page));
      yield page.length;
    }
  }
  write(() => {
    for (const table of known) {
      const last = Math.max(lastIds[table] ?? 0, tables[table]?.at(-1)?.id ?? 0);
      db.run('DELETE FROM sqlite_sequence WHERE name = ?', table);
      if (last > 0) db.run('INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)', table, last);
    }
  });
  db.connection.pragma('foreign_keys = ON');
  checkMeaning(db);
  yield* checkJournal(db);
  yield* checkChronicle({ db, now: realChance.now() });
}

/**
 * Fills a blank campaign that is about to be written out, in short pages, or refuses and says where the
 * archive is at fault. A campaign that is left unfinished is only good to be thrown away.
 */
export function* restoring(file: CampaignFile, given: Archive): Generator<[done: number, total: number]> {
  const { tables, pictures } = given;
  // The journal is written, and then read twice.
  const lists = [Object.keys(pictures), ...Object.values(tables), tables.entry, tables.entry];
  const total = lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);
  let done = 0;
  for (const count of pagesOf(file, given)) yield [Math.min((done += count), total), total];
}

/** As `restoring`, in one go. */
export function restoreArchive(file: CampaignFile, given: Archive): void {
  Array.from(pagesOf(file, given));
}
