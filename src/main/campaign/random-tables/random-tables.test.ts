import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { explain } from '@shared/problems';
import { allThatPlayersGet } from '../../../../test/players';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

let table: ReturnType<typeof newTable>;
beforeEach(() => {
  table = newTable('sum');
});

const write = (title: string, text: string, more = {}) =>
  table.play('note.create', { title, text, ...more }).id;
const sample = (title: string) => write(title, readFileSync(`test/samples/vault/Tables/${title}.md`, 'utf8'));
const grid = (die: string, ...rows: string[]) =>
  [`| ${die} | What |`, '|-|-|', ...rows.map((row) => `| ${row} |`)].join('\n');
const roll = (noteId: number, dice?: string, more = {}) =>
  table.play('note.rollTable', { noteId, line: 0, dice, ...more });
const said = (run: () => unknown) => explain(refusalOf(run), 'en');
const bar = (line: string, more = {}) => table.play('bar.run', { line, ...more });

test('Rumours gives its rows 3, 2 and 1 times in 6, with the barges counted and the stranger drawn', () => {
  const [rumours] = ['Rumours', 'Strangers'].map(sample);
  const results = [[1, 1, 1], [2, 3, 4], [3, 6, 6], [4, 2], [5, 4], [6]].map((faces) => {
    table.load(...faces);
    return roll(rumours).text.gm;
  });
  expect(results).toEqual([
    '2 barges went by with no lamps.',
    '7 barges went by with no lamps.',
    '12 barges went by with no lamps.',
    'The miller was seen with a blind eel-catcher.',
    'The miller was seen with his own twin.',
    'The river ran backwards on Tuesday.',
  ]);
  expect(table.journal('fr')[1]).toBe('2 · 7 barges went by with no lamps. · Rumours · d6 · 2d6 → 7');
  expect(table.play('journal.latest', { limit: 9 }).every(({ secret }) => secret)).toBe(true);
  expect(roll(rumours, '4 / 1').text.gm).toBe('The miller was seen with a tax collector.');
});

test.each([
  ['D100', ['01-95 | low', '96–00 | high'], '00', 'high'],
  ['d%', ['01-95 | low', '96-00 | high'], '90 5', 'low'],
  ['d%', ['00-09 | low', '10-99 | high'], '00', 'low'],
  ['d100', ['1-99 | low', '00 | high'], '1', 'low'],
  ['d10', ['1-9 | low', '0 | high'], '10', 'high'],
  ['**2d6**', ['2–6 | low', '7+ | high'], '3 4', 'high'],
  ['Roll (2d6)', ['2–6 | low', '7+ | high'], '6', 'low'],
  ['d66', ['11-36 | low', '41-66 | high'], '4 1', 'high'],
  ['d4', ['1, 3 | **odd** | [[Nobody|a man]]<br>x \\| y', '2,4 | even'], '3', 'odd · a man x | y'],
])('%s with %j, on %s', (die, rows, dice, result) => {
  const more = rows[0].includes('Nobody')
    ? grid(`${die} | More`, ...rows).replace('|-|-|', '|-|-|-|')
    : grid(die, ...rows);
  expect(roll(write('T', more), dice).text.gm).toBe(result);
});

test('a fault is told whatever the die gives, and writes nothing', () => {
  const faultOf = (text: string, title = 'T') => {
    const id = write(title, text);
    const before = rowsOf(table.file);
    const words = said(() => roll(id, '1'));
    expect(rowsOf(table.file)).toEqual(before);
    return words;
  };
  expect(faultOf(grid('d8', '1 | a', '5-7 | b'))).toBe('The table “T” has no row for 2–4, 8.');
  expect(faultOf(grid('d4', '1-3 | a', '3-4 | b'))).toBe('The table “T” has more than one row for 3.');
  expect(faultOf(grid('d4', '1 | a', '4-2 | b'))).toContain('“4-2” is neither a number nor a range');
  expect(faultOf(grid('2d6', '2-12 | a'))).toBe('2d6 cannot give 1.');
  expect(faultOf('No table')).toBe('There is no random table or list there.');
  write('Hen', grid('d2', '1 | a', '2 | [[Egg]]'));
  expect(faultOf(grid('d2', '1 | a', '2 | [[Hen]]'), 'Egg')).toContain('in a loop: Egg → Hen → Egg.');
  for (let depth = 0; depth < 9; depth++)
    write(`N${depth}`, grid('d2', `1-2 | [[N${depth + 1}]] [[N${depth + 1}]]`));
  expect(faultOf(grid('d2', '1-2 | [[N0]]'))).toBe('One result may take 200 rolls at most.');
});

test('a list is rolled, and a link rolls a table only when that is what it names', () => {
  write('Mill', `Damp.\n\n## Encounters\n${grid('d2', '1-2 | rats')}`, { secret: false });
  const id = write(
    'Ways',
    '---\na: b\n---\r\n1. by [[Mill]]\r\n   - on foot\r\n2. [ ] past [[Mill#Encounters]]',
  );
  expect(['1', '2'].map((dice) => roll(id, dice, { line: 3 }).text.gm)).toEqual([
    'by Mill · on foot',
    'past rats',
  ]);
});

test('a result made public holds no hidden text and no secret’s name', () => {
  write('HIDDEN note', 'x');
  write('HIDDEN inner', grid('d2', '1-2 | a monk <!-- HIDDEN spy -->'));
  write('HIDDEN boxed', `> [!secret]\n${grid('d2', '1-2 | HIDDEN row').replace(/^/gm, '> ')}`);
  const row =
    '1-2 | [[HIDDEN inner]] of [[HIDDEN note]] %% HIDDEN 1d4+700 [[HIDDEN inner]] %% [[HIDDEN boxed]]';
  const id = write('HIDDEN title', `${grid('d2', row)}\n%%\n| 2 | HIDDEN old |\n%%`);
  expect(roll(id).text.gm).toContain('[HIDDEN spy]');
  const [entry] = table.play('journal.latest', { limit: 1 });
  table.play('journal.hide', { id: entry.id, secret: false });
  table.play('journal.star', { id: entry.id, starred: true });
  expect(table.play('display.preview', {}).rolls[0].en.title).toEqual(['a monk of …']);
  expect(allThatPlayersGet(table)).not.toMatch(/HIDDEN|700/);
});

test('the bar rolls a table by name, completes it, and leaves other lines their meaning', () => {
  const [rumours] = ['Rumours', 'Strangers'].map(sample);
  write('2d6', grid('d2', '1-2 | table'));
  write('Mill', `Damp.\n\n## Encounters\n${grid('d2', '1-2 | rats')}`);
  expect(table.play('bar.read', { line: 'rum' }).titles).toEqual([
    { kind: 'table', name: 'Rumours', line: 'table Rumours ', noteId: rumours },
    { kind: 'note', name: 'Rumours', place: `notes/${rumours}` },
  ]);
  expect(bar('rumours = 6').text.gm).toBe('The river ran backwards on Tuesday.');
  expect(bar('2d6').kind).toBe('rolled');
  expect(bar('table 2d6').text.gm).toBe('table');
  expect(bar('mill > encounters public').text.gm).toBe('rats');
  expect(table.play('journal.latest', { limit: 2 }).map(({ secret }) => secret)).toEqual([false, true]);
  expect(said(() => bar('table nothing'))).toBe('No random table is called “nothing”.');
  expect(refusalOf(() => bar('nothing')).code).toBe('line.unknownWord');
  const twin = write('Rumours', grid('d2', '1-2 | twin'));
  expect(refusalOf(() => bar('rumours')).code).toBe('line.ambiguous');
  expect(bar('rumours', { noteId: twin }).text.gm).toBe('twin');
});

test('the oracle says yes up to its chance', () => {
  bar('oracle likely Is it locked? = 75');
  bar('? très improbable Il pleut ? = 11');
  bar('oracle 30% = 00');
  table.play('oracle.ask', { dice: '50' });
  expect(table.journal()).toEqual([
    '75 · Oracle · Is it locked? · Yes · yes up to 75 on a d100 · House',
    '11 · Oracle · Il pleut ? · No · yes up to 10 on a d100 · House',
    '100 · Oracle · No · yes up to 30 on a d100 · House',
    '50 · Oracle · Yes · yes up to 50 on a d100 · House',
  ]);
  expect(refusalOf(() => bar('oracle 100')).code).toBe('oracle.chance');
  table.add('Oracle');
  expect(refusalOf(() => bar('oracle percepton')).code).toBe('line.unknownWord');
  expect(bar('? Still there?').kind).toBe('oracle');
});

test('away from the Table, a result is only shown', () => {
  const { code, details } = refusalOf(() => roll(sample('Strangers'), '1', { preparing: true }));
  expect([code, details.rolled[0].text.gm]).toEqual(['session.notRecorded', 'a tax collector']);
  expect(table.play('session.current', {})).toBeNull();
});
