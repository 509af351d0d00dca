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
import type { Context } from '@main/campaign/operation';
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

const row = z.looseObject({ id: rowId });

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

function insertRows(db: Db, table: string, rows: z.infer<typeof row>[]): void {
  const known = db
    .all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table)
    .map(({ name }) => name);
  for (const given of rows) {
    // Only names that the schema has get into the SQL.
    const values = Object.entries(given).map(([column, value]): SqlValue => {
      const structured = structuredColumns.has(`${table}.${column}`);
      const plain = typeof value === 'string' || typeof value === 'number';
      if (!known.includes(column) || (value !== null && (structured ? typeof value !== 'object' : !plain))) {
        damaged(`${table} ${given.id}, ${column}`);
      }
      return structured && value !== null ? JSON.stringify(value) : (value as SqlValue);
    });
    const columns = Object.keys(given).map((column) => `"${column}"`);
    try {
      db.run(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`, ...values);
    } catch (error) {
      if (error instanceof Database.SqliteError) damaged(`${table} ${given.id}`);
      throw error;
    }
  }
}

function readOrRefuse(where: string, read: () => unknown): void {
  try {
    read();
  } catch {
    damaged(where);
  }
}

/** What SQLite's own constraints cannot tell: that the rules, the sheets and the journal can be read. */
function checkMeaning(context: Context): void {
  const { db } = context;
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
  for (const entry of entries.where(db, 'true')) {
    readOrRefuse(`entry ${entry.id}`, () => plainText(describe(entry.facts, 'en').title));
  }
  const edition = { scope: { kind: 'campaign' }, lang: 'en', players: true, storyOnly: true } as const;
  readOrRefuse('session, stay, task', () => [...chronicleOf(beginTelling(context, edition))]);
}

/** Undo's triggers would copy every row, for a history that a new campaign does not keep. */
function stopWatching(db: Db): void {
  const triggers = db.all<{ name: string }>("SELECT name FROM sqlite_temp_schema WHERE type = 'trigger'");
  for (const trigger of triggers) db.connection.exec(`DROP TRIGGER temp.${trigger.name}`);
}

/** Fills a blank campaign that is about to be written out, or refuses and says where the archive is at fault. */
export function restoreArchive(file: CampaignFile, { tables, lastIds, pictures }: Archive): void {
  stopWatching(file.db);
  commit(file, realChance, null, (context) => {
    const { db } = context;
    const known = undoableTables(db);
    db.connection.pragma('defer_foreign_keys = ON');
    for (const [hash, url] of Object.entries(pictures)) {
      if (addPicture(context, url.slice(url.indexOf(',') + 1)) !== hash) damaged(`picture ${hash}`);
    }
    for (const [table, rows] of Object.entries(tables)) {
      if (!known.includes(table)) damaged(table);
      insertRows(db, table, rows);
    }
    for (const table of known) {
      const last = Math.max(lastIds[table] ?? 0, tables[table]?.at(-1)?.id ?? 0);
      db.run('DELETE FROM sqlite_sequence WHERE name = ?', table);
      if (last > 0) db.run('INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)', table, last);
    }
    checkMeaning(context);
  });
}
