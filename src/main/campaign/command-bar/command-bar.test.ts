import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain } from '@shared/problems';
import { newTable, refusalOf } from '../../../../test/table';

function barOf(game) {
  const table = newTable(game);
  const scores =
    game === 'sum'
      ? { perception: 45, empathy: 66, reasoning: 50, agility: 40 }
      : { strength: 40, dexterity: 55, logic: 65 };
  const skills =
    game === 'sum'
      ? []
      : [
          { skill: 'medicine', level: 2 },
          { skill: 'technical', focus: 'Vieilles serrures', level: 1 },
        ];
  const names = ['Mara Keïta', 'Éloi Varenne', 'Sol', 'Solange', 'Jean-Luc d’Œuf', 'Marius'];
  for (const name of names) table.add(name, { scores, skills, bones: 1, maxBones: 1 }, { kind: 'player' });
  const read = (line, more = {}) => table.play('bar.read', { line, lang: 'fr', ...more });
  const run = (line, more = {}) => {
    table.play('bar.run', { line, ...more });
    return table.journal().at(-1);
  };
  return { ...table, read, run };
}

test.each([
  [
    'sigil',
    'mara médecine dex -20 adv = 47',
    '47 · Mara Keïta · Medicine, DEX · Success · 55 + 20 − 20 = 55 · advantage',
  ],
  ['sigil', 'KEITA med = 9 1', '91 · Mara Keïta · Medicine, LOG · Failure · 65 + 20 = 85'],
  ['sigil', 'sol for os = 71', '17 · Sol · Strength · Success · target 40 · advantage · a Bone from Sol'],
  [
    'sigil',
    'jean-luc vieilles serrures = 75',
    '75 · Jean-Luc d’Œuf · Technical (Vieilles serrures), LOG · Success · 65 + 10 = 75',
  ],
  [
    'sigil',
    'oeuf distance = 35',
    '35 · Jean-Luc d’Œuf · Combat (Ranged weapons), DEX · Success · 55 − 20 = 35',
  ],
  ['sigil', 'sol -10 dex = 45', '45 · Sol · Dexterity · Success · 55 − 10 = 45'],
  ['sigil', 'éloi −3', '−3 · Éloi Varenne is wounded · 17 of 20 left'],
  [
    'sum',
    'mara percevoir moyen = -(',
    '65 · Mara Keïta · Perception, average · Success, 1 step · 45 + 20 = 65',
  ],
  ['sum', 'mara emp very hard = 36', '36 · Mara Keïta · Empathy, very hard · Success, 1 step · 66 − 30 = 36'],
  ['sum', 'sol médecine chance = 1', '01 · Sol · Medicine, luck roll · Success · target 1'],
  ['sum', 'eloi -2 fat', '−2 · Éloi Varenne is worn down (Fatigue) · 4 of 6 left'],
  ['sum', 'eloi fatigue -2', '−2 · Éloi Varenne is worn down (Fatigue) · 4 of 6 left'],
  ['sum', 'mara +concentré', 'Mara Keïta is now Focused'],
  ['sum', 'mara +en colere', 'Mara Keïta is now Angry'],
  ['sum', 'pool 2 vs 1 = 8 9 / 1', '2 · Pool 2 against 1 · Wins, 2 against 0 · 8 9 / 1'],
  ['sum', '2d6+3 damage = 4 5', '12 · 2d6+3 · damage · 4 5'],
  ['sum', '/r 2d6 + 3 # damage = 4 5', '12 · 2d6+3 · damage · 4 5'],
  ['sum', 'd6 = 4 # 1 = rain, 6 = sun!', '4 · d6 · 1 = rain, 6 = sun! · 4'],
  ['sum', 'd6 à la tête = 4', '4 · d6 · à la tête · 4'],
  ['sum', '2x2d6 = 1 2 3 4', '2× · 2×2d6 · 3, 7 · 1 2 / 3 4'],
  ['sum', 'sum 45 to hide = 45', '45 · Test · to hide · Success, 1 step · target 45'],
  [
    'sum',
    'mara emp pour passer la garde = 66',
    '66 · Mara Keïta · Empathy · pour passer la garde · Success, 1 step · target 66',
  ],
  ['sum', '>  a = b <i>', 'a = b <i>'],
])('%s: %s', (game, line, entry) => {
  expect(barOf(game).run(line)).toBe(entry);
});

test.each([
  ['mar emp', '“mar” could be: Mara Keïta, Marius.'],
  ['mara per', '“per” could be: Perception, Persuasion, Performing.'],
  ['mara emp tres', '“tres” could be: very easy, very hard.'],
  ['mara emp reason', '“reason” contradicts or repeats an earlier word.'],
  ['mara emp moyenn', '“moyenn” cannot be read here.'],
  ['mara emp discrétoin pour passer', '“discrétoin” cannot be read here.'],
  ['mara emp passer la garde', '“passer” cannot be read here.'],
  ['mara -3 # fire', '“fire” cannot be read here.'],
  ['1d20 adv', '“adv” cannot be read here.'],
  ['4d6 drop lowest', '“drop” cannot be read here.'],
  ['2d6 x2', '“x2” cannot be read here.'],
  ['mara', 'What does Mara Keïta do? Add a score, a skill, “-3” or “+state”.'],
  ['mara -triste', 'Mara Keïta is not Sad.'],
  ['mara -3 = 4', '“=” cannot be read here.'],
  ['mara force', 'Mara Keïta has no value in Strength. Give them one on their sheet.'],
  ['zoé emp', '“zoé” cannot be read here.'],
])('refuses %s', (line, message) => {
  expect(explain(barOf('sum').read(line, { lang: 'en' }).reading.problem, 'en')).toBe(message);
});

test('completes the word being typed, and offers the choices of an ambiguous name', () => {
  const { read } = barOf('sum');
  const lines = (line) => read(line).completions.map((completion) => completion.line);
  expect(lines('elo')).toEqual(['Éloi Varenne ']);
  expect(lines('mar emp')).toEqual(['Mara Keïta emp', 'Marius emp']);
  expect(lines('sol refl')).toEqual(['sol Réflexion ']);
  expect(lines('sol +conc')).toEqual(['sol +Concentré ']);
  expect(lines('sum 45 tres d')).toEqual(['sum 45 très difficile ']);
  expect(lines('/r 1d100<=45 = 12')).toEqual(['sum 45 = 12']);
});

test('tells apart two characters of the same name by the one that was picked', () => {
  const { add, read, run, play } = barOf('sum');
  const twin = add('Sol');
  expect(read('sol -1').completions.map(({ characterId }) => characterId)).toContain(twin);
  run('sol -1', { characterId: twin });
  expect(play('character.get', { id: twin }).tracks[0].current).toBe(5);
});

test('a template’s name means its copies while they fight', () => {
  const { add, play, read, run } = barOf('sum');
  play('fight.add', { characterId: add('Éclusier', {}, { kind: 'template' }), count: 12 });
  expect(read('éclusier -1').reading.problem.code).toBe('line.ambiguous');
  expect(run('ecl 1 -1')).toBe('−1 · Éclusier 1 is wounded');
});

test('secret lines and rolls are GM-only, and each line is its own named undo step', () => {
  const { run, file, play } = barOf('sum');
  for (const line of ['> open', '>> hidden', 'sum 50 secret', 'sol emp secret', 'sol -1']) run(line);
  expect(file.db.all('SELECT secret FROM entry ORDER BY id').map(({ secret }) => secret)).toEqual([
    0, 1, 1, 1, 0,
  ]);
  expect(play('history.undo', {})).toMatchObject({ label: { en: 'damage' }, subject: 'Sol' });
});

test.each([
  '2d6 secret damage',
  '2d6 damage secret',
  'd6 secret # x',
  'sol emp secret to lie',
  'sol emp # secret',
])('%s is GM-only', (line) => {
  const { run, play } = barOf('sum');
  run(line);
  expect(play('journal.latest', { limit: 1 })).toMatchObject([{ secret: true }]);
});

test('a number after “#” is part of a name', () => {
  const { add, run } = barOf('sum');
  for (const name of ['Guard #1', 'Guard #2']) add(name);
  expect(run('guard #2 -1')).toBe('−1 · Guard #2 is wounded');
});

test('any string gets a reading or a coded error', async () => {
  const { read } = barOf('sum');
  const word = fc.constantFrom(
    ...'mara sol mar + - +conc -3 2 emp tres difficile chance = > >> 47 fat ’ constructor'.split(' '),
  );
  await fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.array(word).map((words) => words.join(' ')),
      ),
      (line) => {
        const { reading } = read(line);
        expect(reading.ok ? reading.value.kind : explain(reading.problem, 'fr')).not.toMatch(/undefined|^$/);
      },
    ),
    { numRuns: 1000 },
  );
});

test.each([
  '2d20 kl',
  '4d6 dl stats',
  '4d6 stats k3',
  '2d6 dégâts x2',
  'mara force pour ouvrir adv',
  '2d6 # dégâts = 3+4',
  '2d6 # dégâts = 3 4.',
])('what would change the roll is not taken for its purpose: %s', (line) => {
  expect(refusalOf(() => barOf('sigil').run(line))?.code).toMatch(/^(line|dice)\./);
});

test.each([
  ['2d6 plus 3', 'line.unknownWord', 'plus'],
  ['2d6 moins 1 dégâts', 'line.unknownWord', 'moins'],
  ['2d6 dégâts x 2', 'line.afterPurpose', 'x'],
  ['2d6 damage /2', 'line.afterPurpose', '/2'],
  ['2d6 damage +3', 'line.afterPurpose', '+3'],
  ['2d6 fire + 1d4 cold', 'line.afterPurpose', '+ 1d4'],
  ['mara force pour ouvrir -20', 'line.afterPurpose', '-20'],
  ['mara frce pour ouvrir -20', 'line.unknownWord', 'frce'],
])('%s is refused for the word at fault', (line, code, word) => {
  expect(refusalOf(() => barOf('sigil').run(line))).toMatchObject({ code, details: { word } });
});

test('“plus” before no number is a word like any other', () => {
  const { reading } = barOf('sigil').read('mara force -20 pour sauter plus loin');
  expect(reading.value.purpose).toBe('pour sauter plus loin');
});

test('a purpose may hold an equals sign', () => {
  const { read } = barOf('sigil');
  const purposes = ['2d6 # CA=15 = 3 4', '2d6 # total >= 5'].map((line) => read(line).reading.value.purpose);
  expect(purposes).toEqual(['CA=15', 'total >= 5']);
});

test.each([
  ['1d100<=45 trouver objet caché', 'sigil 45 # trouver objet caché'],
  ['1d100<=45 secret', 'sigil 45 secret'],
])('%s is pointed to a line that can be rolled', (typed, line) => {
  const { read } = barOf('sigil');
  expect(read(typed)).toMatchObject({
    reading: { problem: { code: 'line.percentile' } },
    completions: [{ line }],
  });
  expect(read(line).reading.ok).toBe(true);
});
