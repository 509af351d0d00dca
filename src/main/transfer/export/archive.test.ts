import { describe, expect, it } from 'vitest';
import { blankCampaign } from '@main/storage/campaign-file';
import {
  exported,
  pictureOf,
  playedCampaign,
  readingOf,
  requestOf,
  writeLines,
} from '../../../../test/exports';
import { refusalOf, rowsOf } from '../../../../test/table';
import { makeExport } from './make-export';
import { readArchive, restoreArchive } from './restore';

function restored(text: string, file = blankCampaign()) {
  restoreArchive(file, readArchive(text));
  return file;
}

describe('a campaign’s archive', () => {
  it('imports back with nothing lost', async () => {
    const table = playedCampaign((text) => `{"a":1} "${text}" \\ 🎲`);
    writeLines(table, Array(1000).fill('Again.'));
    table.play('note.delete', { id: table.play('note.create', {}).id });
    const text = await exported(table, { format: 'json' });
    const file = restored(text);
    expect(rowsOf(file)).toEqual(rowsOf(table.file));
    for (const sql of [
      'SELECT * FROM picture ORDER BY hash',
      "SELECT count(*) FROM search WHERE search MATCH 'hush OR mill'",
      "SELECT * FROM sqlite_sequence WHERE name NOT LIKE 'undo%' AND name NOT LIKE 'search%' ORDER BY name",
    ]) {
      expect(file.db.all(sql)).toEqual(table.file.db.all(sql));
    }
    expect(await exported({ ...table, file }, { format: 'json' })).toBe(text);
  });

  it('covers a table that it has never heard of', async () => {
    const [table, blank] = [playedCampaign(), blankCampaign()];
    for (const { db } of [table.file, blank]) {
      db.connection.exec(
        'CREATE TABLE omen (id INTEGER PRIMARY KEY AUTOINCREMENT, sign TEXT, odds REAL) STRICT',
      );
    }
    table.file.db.run('INSERT INTO omen (sign, odds) VALUES (?, ?)', '["crow"]', 0.1);
    const { db } = restored(await exported(table, { format: 'json' }), blank);
    expect(db.all('SELECT * FROM omen')).toEqual([{ id: 1, sign: '["crow"]', odds: 0.1 }]);
  });

  it('takes rows whose columns are not in one order', async () => {
    const table = playedCampaign();
    const archive = JSON.parse(await exported(table, { format: 'json' }));
    archive.tables.entry[1] = Object.fromEntries(Object.entries(archive.tables.entry[1]).reverse());
    expect(rowsOf(restored(JSON.stringify(archive)))).toEqual(rowsOf(table.file));
  });

  it('is of one moment, though the GM plays on', async () => {
    const table = playedCampaign();
    const before = rowsOf(table.file);
    const progress = async () => void table.play('test.roll', { request: { base: 50 } });
    const { bytes } = await makeExport({ ...readingOf(table), progress }, requestOf({ format: 'json' }));
    expect(rowsOf(restored(Buffer.from(bytes).toString()))).toEqual(before);
  });
});

describe('an import refuses', async () => {
  const table = playedCampaign();
  const text = await exported(table, { format: 'json' });

  it.each([
    ['archive.foreign', 'name,role'],
    ['archive.foreign', 'null'],
    ['archive.cut', text.slice(0, 5000)],
    ['archive.newer', text.replace(/"version":\d+/, '"version":999')],
    ['archive.partial', await exported(table, { format: 'json', players: true })],
  ])('with %s', (code, given) => {
    expect(refusalOf(() => restored(given))?.code).toBe(code);
  });

  const sound = () => JSON.parse(text);
  const faults: [string, (archive: ReturnType<typeof sound>) => unknown][] = [
    ['tables.campaign', ({ tables }) => delete tables.campaign],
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

  it.each(faults)('damage at %s, and says so', (where, spoil) => {
    const archive = sound();
    spoil(archive);
    expect(refusalOf(() => restored(JSON.stringify(archive)))).toEqual({
      code: 'archive.damaged',
      details: { where },
    });
  });
});
