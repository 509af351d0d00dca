import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { problemOf } from '@shared/problems';
import { playOn } from '@main/campaign/operations';
import { realChance } from '@main/campaign/dispatch';
import { characters } from '@main/campaign/roster/characters';
import { openCampaignFile, type CampaignFile } from '@main/storage/campaign-file';
import { migrations } from '@main/storage/migrations';
import { bytesSource, type Source } from '@main/storage/spool';
import {
  exported,
  pictureOf,
  playedCampaign,
  readingOf,
  requestOf,
  writeLines,
} from '../../../../test/exports';
import { rowsOf, scratchFolder } from '../../../../test/table';
import { makeExport } from '../export/make-export';
import { openArchive } from './read-archive';
import { restoreArchive } from './restore';

const unwatched = () => Promise.resolve();

async function restored(given: string | Source, folder = scratchFolder()) {
  const source = typeof given === 'string' ? bytesSource(Buffer.from(given)) : given;
  const path = join(folder, 'Restored.paravent');
  await restoreArchive(await openArchive(source, unwatched), path, unwatched);
  const file = openCampaignFile(path);
  onTestFinished(() => file.close());
  return file;
}

async function refusalOf(given: string | Source) {
  const folder = scratchFolder();
  const problem = await restored(given, folder).then(() => undefined, problemOf);
  expect(readdirSync(folder)).toEqual([]);
  return problem;
}

function withMigration(script: string) {
  migrations.push(script);
  onTestFinished(() => void migrations.pop());
}

const found = (file: CampaignFile, text: string) => playOn(file, realChance)('search.find', { typed: text });

describe('a campaign’s archive', () => {
  it('imports back with nothing lost', async () => {
    const table = playedCampaign((text) => `{"a":1} "${text}" \\ 🎲 a\ufeffb`);
    writeLines(table, Array(1000).fill('Again.'));
    table.play('note.delete', { id: table.play('note.create', {}).id });
    const text = await exported(table, { format: 'json' });
    const file = await restored(text);
    expect(rowsOf(file)).toEqual(rowsOf(table.file));
    for (const sql of [
      'SELECT * FROM picture ORDER BY hash',
      "SELECT * FROM sqlite_sequence WHERE seq > 0 AND name NOT LIKE 'undo%' AND name NOT LIKE 'search%' ORDER BY name",
    ]) {
      expect(file.db.all(sql)).toEqual(table.file.db.all(sql));
    }
    expect(found(file, 'mill')).toEqual(found(table.file, 'mill'));
    expect(await exported({ ...table, file }, { format: 'json' })).toBe(text);
  });

  it('covers a table that it has never heard of', async () => {
    withMigration(`CREATE TABLE omen (id INTEGER PRIMARY KEY AUTOINCREMENT, sign TEXT, odds REAL) STRICT;
      INSERT INTO omen (sign) VALUES ('given to every campaign')`);
    const table = playedCampaign();
    table.file.db.run('DELETE FROM omen');
    table.file.db.run('INSERT INTO omen (sign, odds) VALUES (?, ?)', '["crow"]', 0.1);
    const { db } = await restored(await exported(table, { format: 'json' }));
    expect(db.all('SELECT * FROM omen')).toEqual([{ id: 2, sign: '["crow"]', odds: 0.1 }]);
  });

  it('takes keys in any order, and a byte order mark', async () => {
    const table = playedCampaign();
    const archive = JSON.parse(await exported(table, { format: 'json' }));
    archive.tables.entry[1] = Object.fromEntries(Object.entries(archive.tables.entry[1]).reverse());
    const reversed = Object.fromEntries(Object.entries(archive).reverse());
    expect(rowsOf(await restored(`\ufeff${JSON.stringify(reversed)}`))).toEqual(rowsOf(table.file));
  });

  it.each([1, 3, 40])('is of one moment, though the GM plays at one pause in %i', async (every) => {
    const table = playedCampaign();
    const moments = [rowsOf(table.file)];
    let pauses = 0;
    async function progress() {
      if (++pauses % every > 0) return;
      table.play('test.roll', { request: { base: 50 } });
      moments.push(rowsOf(table.file));
    }
    const { bytes } = await makeExport({ ...readingOf(table), progress }, requestOf({ format: 'json' }));
    const rows = rowsOf(await restored(bytesSource(await buffer(bytes))));
    expect(rows).toEqual(moments.find(({ entry }) => entry.length === rows.entry.length));
    expect(rows).not.toEqual(moments.at(-1));
    expect(table.file.db.all("SELECT name FROM sqlite_temp_schema WHERE name GLOB 'snapshot*'")).toEqual([]);
  });

  it('leaves out the pictures that no row of it uses', async () => {
    const table = playedCampaign();
    const [replaced, kept, shown] = ['replaced', 'kept', 'shown', 'never used'].map((name) =>
      table.play('picture.add', { base64: pictureOf(name) }),
    );
    for (const portrait of [replaced, kept]) table.play('character.update', { id: table.nour, portrait });
    table.file.db.run(
      'INSERT INTO display (id, picture) VALUES (1, ?) ON CONFLICT DO UPDATE SET picture = excluded.picture',
      shown!,
    );
    const text = await exported(table, { format: 'json' });
    expect(
      ['replaced', 'kept', 'shown', 'never used'].filter((name) => text.includes(pictureOf(name))),
    ).toEqual(['kept']);
  });
});

describe('the archive of the first release', () => {
  const text = readFileSync('test/formats/1.json', 'utf8');
  const { tables, pictures } = JSON.parse(text);

  it('restores whole', async () => {
    const file = await restored(text);
    const again = JSON.parse(await exported({ file, clock: { now: new Date() } }, { format: 'json' }));
    // Sessions 3 and 6 close with a hop: their awards come to the stay just left.
    const refiled = (row) => ([3, 6].includes(row.sessionId) ? { ...row, stayId: row.sessionId / 3 } : row);
    expect(again).toMatchObject({
      version: migrations.length,
      tables: { ...tables, entry: tables.entry.map(refiled), ledger_line: tables.ledger_line.map(refiled) },
      pictures,
    });
    expect(JSON.stringify(found(file, 'sorbier'))).toContain('Mère Sorbier');
    expect(file.db.connection.pragma('integrity_check', { simple: true })).toBe('ok');
  });

  it('goes through a migration that renames a column', async () => {
    const before = rowsOf(await restored(text));
    withMigration('ALTER TABLE turn_mark RENAME COLUMN "before" TO earlier');
    expect(before.turn_mark).not.toEqual([]);
    expect(rowsOf(await restored(text))).toEqual({
      ...before,
      turn_mark: before.turn_mark.map(({ before: earlier, ...rest }) => ({ ...rest, earlier })),
    });
  });

  it('goes through a migration that moves data', async () => {
    const before = rowsOf(await restored(text));
    withMigration(`CREATE TABLE secret (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL) STRICT;
      INSERT INTO secret SELECT id, secrets FROM character WHERE secrets <> '';
      UPDATE character SET secrets = ''`);
    const secret = before.character
      .filter(({ secrets }) => secrets)
      .map(({ id, secrets }) => ({ id, text: secrets }));
    expect(secret).not.toEqual([]);
    const character = before.character.map((row) => ({ ...row, secrets: '' }));
    expect(rowsOf(await restored(text))).toEqual({ ...before, character, secret });
  });

  it('is refused, and leaves no file, if a migration cannot take its rows', async () => {
    withMigration('CREATE UNIQUE INDEX one_of_each ON character (kind)');
    expect((await refusalOf(text))?.code).toBe('archive.damaged');
  });

  it('reads a sheet that lacks a field with that field’s default', async () => {
    const archive = JSON.parse(text);
    const { sum } = archive.tables.character[0].sheets;
    delete sum.talents;
    sum.weapons = [{ name: 'Gaff', reach: 'melee', power: 2 }];
    const file = await restored(JSON.stringify(archive));
    expect(characters.get(file.db, 1).sheets).toEqual({
      sigil: { ...archive.tables.character[0].sheets.sigil, purse: [] },
      sum: {
        ...sum,
        talents: [],
        purse: [],
        weapons: [{ ...sum.weapons[0], worldId: null, initiative: 0, dice: {} }],
      },
    });
  });
});

describe('an import refuses', async () => {
  const table = playedCampaign();
  const text = await exported(table, { format: 'json' });

  it.each([
    ['archive.foreign', 'name,role'],
    ['archive.foreign', 'null'],
    ['archive.foreign', ''],
    ['archive.foreign', '['.repeat(100_000)],
    ['archive.cut', text.slice(0, 5000)],
    ['archive.cut', text.slice(0, -2)],
    ['archive.cut', text + text],
    ['archive.newer', text.replace(/"version":\d+/, '"version":999')],
    ['archive.partial', await exported(table, { format: 'json', players: true })],
  ])('with %s', async (code, given) => {
    expect((await refusalOf(given))?.code).toBe(code);
  });

  it.each([
    ['text', '"', 'a'],
    ['list', '[[', '{},'],
  ])('a %s that never ends, before it fills the memory', async (_, opening, filler) => {
    const more = Buffer.from(filler.repeat(100_000));
    function* chunks() {
      yield Buffer.from(`${text.slice(0, text.indexOf('"entry":'))}"entry":${opening}`);
      for (;;) yield more;
    }
    expect((await refusalOf({ size: 2 ** 40, chunks }))?.code).toBe('archive.cut');
  });

  const sound = () => JSON.parse(text);
  const faults: [string, (archive: ReturnType<typeof sound>) => unknown][] = [
    ['tables.campaign', ({ tables }) => delete tables.campaign],
    ['tables.note', ({ tables }) => (tables.note = 5)],
    ['tables.note.0', ({ tables }) => (tables.note = [null])],
    ['pictures', (archive) => delete archive.pictures],
    ['undo_step', ({ tables }) => (tables.undo_step = [])],
    ['world 1, shade', ({ tables }) => (tables.world[0].shade = 'grey')],
    ['session 1', ({ tables }) => (tables.session[0].number = 'one')],
    ['entry 3', ({ tables }) => (tables.entry[2].sessionId = 'one')],
    ['entry 1', ({ tables }) => (tables.entry[0].sessionId = 99)],
    ['entry 1, facts', ({ tables }) => (tables.entry[0].facts = 'text')],
    ['entry 2', ({ tables }) => (tables.entry[1].facts = { about: 'roll', kind: 'rolled' })],
    ['campaign 1, rules', ({ tables }) => (tables.campaign[0].rules = {})],
    ['character 1, sheets', ({ tables }) => (tables.character[0].sheets.sum.scores = 3)],
    ['stay, lastDay', ({ tables }) => (tables.stay[0].lastDay = null)],
    ['picture abc', ({ pictures }) => (pictures.abc = pictureOf('other'))],
  ];

  it.each(faults)('damage at %s, and says so', async (where, spoil) => {
    const archive = sound();
    spoil(archive);
    expect(await refusalOf(JSON.stringify(archive))).toEqual({
      code: 'archive.damaged',
      details: { where },
    });
  });
});
