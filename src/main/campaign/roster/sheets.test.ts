import { expect, test } from 'vitest';
import { explain } from '@shared/problems';
import { newTable, refusalOf } from '../../../../test/table';

function newSheet(game) {
  const { play } = newTable(game);
  const { id } = play('character.create', { name: 'Mara', kind: 'player' });
  const on = { id, game };
  return {
    play,
    on,
    set: (path, value) => play('sheet.set', { ...on, path, value }),
    read: () => play('sheet.get', on).character,
  };
}

test.each([
  ['sigil', { scores: { empathy: 40 } }, 'rules.unknown', 'sheet.scores'],
  ['sigil', { skills: [{ skill: 'stealth', level: 1 }] }, 'rules.unknown', 'sheet.skills.0.skill'],
  [
    'sigil',
    { skills: [{ skill: 'medicine', focus: 'bones', level: 1 }] },
    'sheet.noFocuses',
    'sheet.skills.0.skill',
  ],
  [
    'sigil',
    { weapons: [{ name: 'Axe', focus: 'melee', damage: '2D+x' }] },
    'line.unknownWord',
    'sheet.weapons.0.damage',
  ],
  ['sum', { talents: [{ name: 'Wit', score: 'logic', bonus: 5 }] }, 'rules.unknown', 'sheet.talents.0.score'],
])('a %s sheet with %j is refused', (game, sheet, code, field) => {
  expect(refusalOf(() => newTable(game).add('Mara', sheet))).toMatchObject({ code, field });
});

test('a refusal names the line and the field, and changes nothing', () => {
  const { play, on, set, read } = newSheet('sigil');
  play('sheet.addLine', { ...on, list: 'skills', line: { skill: 'medicine' } });
  const problem = refusalOf(() => set(['skills', 0, 'level'], 6));
  expect(explain(problem, 'en')).toBe('Skills 1, Level: this must be at most 5.');
  expect(read().sheet.skills[0].level).toBe(1);
});

test.each([[['game']], [['luck']], [['weapons', 3, 'name']]])('there is no value to set at %j', (path) => {
  const { set, read } = newSheet('sigil');
  const before = read();
  expect(refusalOf(() => set(path, 'sum'))).toBeDefined();
  expect(read()).toEqual(before);
});

test('a skill that the rules have lost since stops no other edit', () => {
  const { play, on, set, read } = newSheet('sum');
  play('sheet.addLine', { ...on, list: 'skills', line: { skill: 'riding' } });
  const { rules } = play('campaign.setting', {});
  rules.sum.skills = rules.sum.skills.filter(({ id }) => id !== 'riding');
  play('rules.set', { rules });
  set(['scores', 'strength'], 70);
  expect(read().sheet).toMatchObject({ scores: { strength: 70 }, skills: [{ skill: 'riding' }] });
});

test('hit points and initiative follow the abilities until they are set by hand', () => {
  const { play, on, set, read } = newSheet('sigil');
  set(['scores', 'strength'], 45);
  set(['scores', 'logic'], 65);
  expect(read().sheet).toMatchObject({ hitPoints: 23, initiative: 2 });
  set(['hitPoints'], 40);
  set(['scores', 'strength'], 50);
  set(['scores', 'dexterity'], 70);
  expect(read().sheet).toMatchObject({ hitPoints: 40, initiative: 3 });
  expect(play('sheet.get', on).offered.hitPoints).toBe(25);
});

test('an emptied score has no value, which is not 0', () => {
  const { set, read } = newSheet('sum');
  set(['scores', 'strength'], undefined);
  expect(read().scores[0]).toMatchObject({ id: 'strength', total: null });
});

test('health is set by hand, up to its maximum', () => {
  const { play, on, read } = newSheet('sum');
  play('sheet.setHealth', { ...on, track: 'fatigue', current: 2 });
  expect(read().tracks.map(({ current }) => current)).toEqual([6, 2, 6]);
  expect(refusalOf(() => play('sheet.setHealth', { ...on, track: 'fatigue', current: 7 }))?.code).toBe(
    'input.tooBig',
  );
});

test('lines are added, edited and removed one at a time', () => {
  const { play, on, set, read } = newSheet('sum');
  for (const name of ['Gaff', 'Bow']) play('sheet.addLine', { ...on, list: 'weapons', line: { name } });
  set(['weapons', 1, 'dice', 'precision'], 1);
  play('sheet.removeLine', { ...on, list: 'weapons', index: 0 });
  expect(read().sheet.weapons).toMatchObject([{ name: 'Bow', dice: { precision: 1 } }]);
});

test('a sheet for the other game leaves the first alone, and never replaces one', () => {
  const { play, on, read } = newSheet('sum');
  const before = read().sheet;
  play('sheet.create', { id: on.id, game: 'sigil' });
  expect(read().sheets).toMatchObject({ sum: before, sigil: { bones: 5 } });
  expect(refusalOf(() => play('sheet.create', on))?.code).toBe('sheet.exists');
});

test('emptying Strength leaves the hit points as they are', () => {
  const { play, on, set, read } = newSheet('sigil');
  set(['scores', 'strength'], undefined);
  expect(read().tracks).toMatchObject([{ current: 30, max: 30 }]);
  expect(play('sheet.get', on).offered).toBeNull();
});

test('a wound outlasts the first digit of a new Strength', () => {
  const { play, on, set, read } = newSheet('sigil');
  play('sheet.setHealth', { ...on, track: 'general', current: 20 });
  for (const typed of [7, 70]) set(['scores', 'strength'], typed);
  expect(read().tracks).toMatchObject([{ current: 25, max: 35 }]);
});

test.each([
  ['sigil', 'weapons', 'Pistolet 2D+1', { name: 'Pistolet', damage: '2D+1', focus: 'ranged' }],
  ['sigil', 'weapons', 'Canne', { name: 'Canne', damage: '1D', focus: 'melee' }],
  ['sigil', 'armour', 'Manteau de cuir (2)', { name: 'Manteau de cuir', protection: 2 }],
  ['sum', 'weapons', 'Arbalète 3', { name: 'Arbalète', power: 3, reach: 'ranged' }],
  ['sum', 'weapons', 'Colt 45', { name: 'Colt 45', power: 1 }],
  ['sum', 'gear', 'Torches 3', { name: 'Torches 3' }],
])('in %s, a line of %s is typed in one go: %s', (game, list, name, line) => {
  const { play, on, read } = newSheet(game);
  play('sheet.addLine', { ...on, list, line: { name } });
  expect(read().sheet[list]).toMatchObject([line]);
});
