import { expect, test } from 'vitest';
import { itemText } from '@shared/campaign/belongings';
import { games } from '@shared/rules/games';
import { allThatPlayersGet } from '../../../../test/players';
import { newTable, refusalOf } from '../../../../test/table';

function withParty(game = 'sum') {
  const table = newTable(game);
  const { play, add } = table;
  const scores = { strength: 50, empathy: 50 };
  const sheet = { scores: game === 'sum' ? scores : { strength: 50 }, wounds: { general: 3 } };
  const [mara, sol] = ['Mara', 'Sol'].map((name) => add(name, sheet, { kind: 'player' }));
  function held(characterId: number | null) {
    const { things, purse } = play('belongings.get', { characterId });
    return [...things, ...purse].map(({ list, item }) => itemText(list, item));
  }
  return { ...table, mara, sol, held, type: (line: string) => play('bar.run', { line }) };
}

test.each(games)('in %s, the first coin names the world’s money, and a bare number still heals', (game) => {
  const { play, type, held, mara, journal } = withParty(game);
  for (const line of ['mara +20 silver', 'mara +2', 'mara -5 sil for bread', 'mara +3 or', 'groupe +7'])
    type(line);
  expect(play('world.current', {}).world.money).toBe('silver');
  expect([held(mara), held(null)]).toEqual([['15 silver', '3 or'], ['7 silver']]);
  expect(play('character.get', { id: mara }).sheet.wounds).toEqual({ general: 1 });
  expect(journal()[2]).toBe('−5 · Mara spends 5 silver · for bread · 15 in hand');
  expect(journal('fr')[4]).toBe('+7 · Le groupe reçoit 7 silver');
});

test.each([
  ['mara +4 marques', '14 marques de sel'],
  ['Mara -4 sel pour le bac', '6 marques de sel'],
  ['mara +4 argent', '14 marques de sel'],
  ['mara +4 pièces', '14 marques de sel'],
  ['mara +4 pièces d’or', '10 marques de sel, 4 pièces d’or'],
  ['mara -10 sel', ''],
  ['mara -11 sel', 'gear.tooFew'],
  ['mara -1 gold', 'gear.tooFew'],
  ['mara +999999999 sel', 'input.tooBig'],
  ['mara +2 fatgue', 'line.unknownWord'],
  ['mara +4 sel = 3', 'line.unknownWord'],
  // A test of Marchandage, as it always was.
  ['mara +20 mar', '10 marques de sel'],
])('with 10 marques de sel, “%s” leaves %s', (line, expected) => {
  const { play, type, held, mara } = withParty();
  play('purse.change', { characterId: mara, amount: 10, coin: 'marques de sel' });
  expect(refusalOf(() => type(line))?.code ?? held(mara).join(', ')).toBe(expected);
});

test('gear is counted, split, handed over and joined again', () => {
  const { play, type, held, mara, sol, journal } = withParty();
  play('gear.add', { characterId: mara, name: 'Torch', quantity: 4, description: 'Pitch' });
  play('gear.add', { characterId: mara, name: 'torch' });
  play('sheet.addLine', { id: mara, game: 'sum', list: 'weapons', line: { name: 'Axe 3' } });
  type('mara -2 torches');
  play('gear.give', { characterId: mara, place: 1, quantity: 2, toId: sol });
  play('gear.give', { characterId: mara, place: 0 });
  expect([mara, sol, null].map(held)).toEqual([['Torch'], ['Torch × 2'], ['Axe']]);
  expect(journal().slice(3)).toEqual(['Mara hands Torch × 2 to Sol', 'Mara hands Axe to the party']);

  const give = (input: object) =>
    refusalOf(() => play('gear.give', { characterId: mara, place: 0, ...input }))?.code;
  expect([{ expected: 'Axe' }, { quantity: 2 }, { toId: mara }, { place: 1 }].map(give)).toEqual([
    'row.missing',
    'gear.tooFew',
    'gear.sameHolder',
    'row.missing',
  ]);
  play('gear.give', { characterId: mara, place: 0, toId: sol });
  play('gear.give', { place: 0, toId: sol });
  expect(play('character.get', { id: sol }).sheet).toMatchObject({
    gear: [{ name: 'Torch', quantity: 3, description: 'Pitch' }],
    weapons: [{ name: 'Axe', power: 3 }],
  });
});

test('the party’s money is shared out, and the rest stays with it', () => {
  const { play, type, held, mara, sol } = withParty();
  type('party +7 gold');
  play('purse.share', { place: 0 });
  expect([mara, sol, null].map(held)).toEqual([['3 gold'], ['3 gold'], ['1 × gold']]);
  expect(refusalOf(() => play('purse.share', { place: 0 })).code).toBe('purse.tooLittle');
});

test('what NPCs have, and hand each other, is not told', () => {
  const table = withParty();
  const { play, add, mara } = table;
  const [fence, thief] = [add('Fence'), add('Thief')];
  play('gear.add', { characterId: thief, name: 'Crown', description: 'Cursed' });
  play('gear.give', { characterId: thief, place: 0, toId: fence });
  table.type('mara +5 florins secret');
  expect(allThatPlayersGet(table)).not.toMatch(/Crown|Fence|Thief|gets 5/);
  play('gear.give', { characterId: fence, place: 0, toId: mara });
  expect(allThatPlayersGet(table)).toContain('Crown');
  expect(allThatPlayersGet(table)).not.toContain('Cursed');
});

test('a world’s money and its own things wait for the return, under its new name', () => {
  const { play, type, held, mara, sol } = withParty();
  for (const who of ['mara', 'sol', 'party']) type(`${who} +10 silver`);
  play('gear.add', { name: 'Wheel', quantity: 2, ofWorld: true });
  play('gear.add', { name: 'Rope' });
  expect(play('hop.preview', {}).party.map(({ name, fate }) => [name.en, fate])).toEqual([
    ['10 silver', 'leave'],
    ['Wheel × 2', 'leave'],
    ['Rope', 'keep'],
  ]);
  play('hop.make', { name: 'Second', game: 'sigil', fates: { [`${sol} purse 0`]: 'keep' } });
  expect([mara, sol, null].map(held)).toEqual([[], ['10 silver'], ['Rope']]);
  expect(play('world.get', { id: 1 })).toMatchObject({
    gear: [{ name: '10 silver' }],
    partyGear: ['10 silver', 'Wheel × 2'],
  });

  for (const money of ['', 'salt marks']) play('world.update', { id: 1, money });
  type('sol -4 salt');
  type('sol +5 dollars');
  play('hop.make', { worldId: 1 });
  expect([mara, sol, null].map(held)).toEqual([
    ['10 salt marks'],
    ['6 salt marks'],
    ['Rope', 'Wheel × 2', '10 salt marks'],
  ]);
});
