import { expect, test } from 'vitest';
import { partyColours } from '@shared/campaign/characters';
import { newTable } from '../../../../test/table';

function withParty(...names: string[]) {
  const table = newTable('sum');
  const join = (name: string) => table.play('character.create', { name, kind: 'player' }).id;
  const colours = () =>
    Object.fromEntries(table.play('roster.list', {}).map(({ name, colour }) => [name, colour]));
  return { ...table, join, colours, ids: names.map(join) };
}

test('a colour stays through arrivals, renames and departures, and is given out again only when free', () => {
  const { play, join, colours, ids } = withParty('Mara', 'Eloi', 'Sol');
  play('character.update', { id: ids[2], name: 'Aaron' });
  play('characters.delete', { ids: [ids[0]] });
  play('character.update', { id: ids[1], archived: true });
  join('Nour');
  join('Ys');
  expect(colours()).toEqual({ Eloi: 'red', Aaron: 'green', Nour: 'blue', Ys: 'pink' });
});

test('eight are all different, and a ninth takes the colour of the dead', () => {
  const { play, join, colours, ids } = withParty(...'ABCDEFGH');
  expect(Object.values(colours())).toEqual(partyColours);
  play('character.update', { id: ids[4], dead: true });
  join('I');
  expect(colours().I).toBe(colours().E);
});

test('whoever joins the party gets a colour, and whoever leaves it gives it back', () => {
  const { play, add, colours, ids } = withParty('Mara');
  const ondine = add('Ondine');
  play('character.update', { id: ondine, colour: 'lime' });
  expect(colours().Ondine).toBeNull();
  play('character.update', { id: ids[0], colour: 'red' });
  play('characters.change', { ids: [ondine], patch: { kind: 'player' } });
  play('characters.duplicate', { ids });
  play('character.update', { id: ids[0], kind: 'npc' });
  expect(colours()).toEqual({ Mara: null, Ondine: 'blue', 'Mara 2': 'green' });
});

test('a card has the pools and the initiative of its game', () => {
  const sum = newTable('sum');
  const mara = sum.add('Mara', {
    scores: { strength: 45, agility: 38, perception: 62, empathy: 50 },
    weapons: [{ name: 'Gaff', reach: 'melee', power: 1, initiative: -1 }],
  });
  expect(sum.play('characters.cards', { ids: [mara] })).toMatchObject([
    { pools: { melee: 8, ranged: 10 }, initiative: { dice: 1, bonus: 7 } },
  ]);
  const sigil = newTable('sigil');
  expect(sigil.play('characters.cards', { ids: [sigil.add('Ys', { initiative: 3 })] })).toMatchObject([
    { pools: null, initiative: { dice: 3, bonus: 0 } },
  ]);
});
