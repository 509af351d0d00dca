import { expect, test } from 'vitest';
import { games } from '@shared/rules/games';
import { newTable, refusalOf } from '../../../../test/table';

function withPoints(game: string, sheet = {}) {
  const table = newTable(game);
  const { play, add } = table;
  const characterId = add('Mara', { scores: { strength: 40 }, ...sheet }, { kind: 'player' });
  play('session.start', {});
  play('ledger.award', { characterIds: [characterId], currency: 'experience', amount: 30 });
  const offers = () => play('ledger.offers', { characterId });
  return {
    ...table,
    characterId,
    offers,
    sheet: () => play('character.get', { id: characterId }).sheet,
    balance: () => play('ledger.get', { characterId }).experience,
    spend: (start: string, more = {}) =>
      play('ledger.spend', {
        characterId,
        key: offers().findLast(({ key }) => key.startsWith(start)).key,
        ...more,
      }),
  };
}

test.each(games)('in %s, every offer raises the sheet, and deleting its line puts both back', (game) => {
  const talents = game === 'sum' ? { talents: [{ name: 'Burly', score: 'strength', bonus: 5 }] } : {};
  const skills = [
    { skill: 'medicine', level: 2 },
    ...(game === 'sigil' ? [{ skill: 'combat', level: 0 }] : []),
  ];
  const { play, characterId, offers, sheet, balance } = withPoints(game, { skills, ...talents });
  const before = sheet();
  expect(offers().length).toBeGreaterThan(10);
  for (const { key, price } of offers()) {
    const { id } = play('ledger.spend', { characterId, key, name: 'New' });
    expect(sheet(), key).not.toEqual(before);
    expect(balance()).toBe(30 - price);
    expect(
      refusalOf(() => play('ledger.spend', { characterId, key, name: 'new' })),
      `${key}, twice`,
    ).toBeDefined();
    play('ledger.delete', { id });
    expect([sheet(), balance()], key).toEqual([before, 30]);
  }
});

test('the price is the house rule’s or the GM’s, and can be corrected', () => {
  const { play, spend, sheet, balance, journal } = withPoints('sum', {
    skills: [{ skill: 'medicine', level: 2 }],
  });
  const { id } = spend('skill medicine');
  play('rules.edit', { path: ['sum', 'prices', 'score'], value: 10 });
  spend('score strength');
  spend('talent strength', { name: 'Burly', price: 0 });
  expect(refusalOf(() => spend('score strength', { price: 15 })).code).toBe('ledger.tooFew');
  expect(refusalOf(() => play('ledger.edit', { id, amount: 3 })).code).toBe('ledger.advanceLine');
  play('ledger.edit', { id, amount: -4 });
  expect(journal().slice(1)).toEqual([
    'Mara improves: Medicine, level 3 · 4 constant experience',
    'Mara improves: Strength 45 · 10 constant experience',
    'Mara improves: Burly +5',
  ]);
  expect([balance(), sheet().scores.strength, sheet().skills[0].level]).toEqual([16, 45, 3]);
});

test('a level is taken back after those above it, and points in any order, over edits by hand', () => {
  const { play, spend, sheet, characterId: id, remarksOf } = withPoints('sum');
  const [first, second, strength] = [spend('skill riding'), spend('skill riding'), spend('score strength')];
  spend('score strength');
  expect(refusalOf(() => play('ledger.delete', first)).code).toBe('ledger.raisedSince');
  play('sheet.set', { id, game: 'sum', path: ['scores', 'strength'], value: 60 });
  play('ledger.delete', strength);
  expect(sheet().scores.strength).toBe(55);
  play('sheet.removeLine', { id, game: 'sum', list: 'skills', index: 0 });
  expect(remarksOf('ledger.delete', second)).toEqual([expect.stringContaining('no longer shows Riding')]);
});

test('in Sigil & Shadow a skill starts at level 0, then grows by focus, and hit points follow Strength', () => {
  const { spend, sheet } = withPoints('sigil');
  spend('skill combat');
  expect(refusalOf(() => spend('skill combat'))).toMatchObject({ code: 'input.required', field: 'focus' });
  spend('skill combat', { name: 'Bagarre' });
  spend('skill combat brawling');
  spend('score strength');
  expect(sheet()).toMatchObject({
    hitPoints: 23,
    skills: [
      { focus: '', level: 0 },
      { focus: 'Bagarre', level: 2 },
    ],
  });
});

test('a hop refunds none of it, and deleting the purchase of a world’s skill lowers that too', () => {
  const { play, spend, sheet, balance, characterId } = withPoints('sum');
  const { id: skillId } = play('world.addSkill', {
    worldId: 1,
    name: 'Dowsing',
    score: 'strength',
    price: 1,
  });
  play('ledger.award', { characterIds: [characterId], currency: 'dream', amount: 5 });
  spend('skill riding');
  for (let level = 1; level <= 2; level++) play('ledger.buy', { characterId, skillId });
  play('ledger.delete', play('ledger.get', { characterId }).lines[0]);
  play('ledger.refund', { characterId, skillId });
  play('ledger.delete', play('ledger.get', { characterId }).lines[0]);
  expect(sheet().skills).toMatchObject([{ skill: 'riding' }, { skill: skillId, level: 1 }]);
  play('hop.make', { name: 'Second' });
  expect([sheet().skills, balance()]).toMatchObject([[{ skill: 'riding', level: 1 }], 28]);
});
