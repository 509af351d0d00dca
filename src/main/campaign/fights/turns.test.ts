import { describe, expect, test } from 'vitest';
import { newFight } from '../../../../test/fight';
import { newTable, refusalOf } from '../../../../test/table';
import { publicFight } from './public-fight';

const trio = () => newFight('sigil', { A: {}, B: {}, C: {} });

test('reinforcements arrive in one line of the journal, before their initiatives', () => {
  const { play, next, journal } = trio();
  next();
  play('fight.add', { name: 'Guard', count: 3 });
  play('fight.add', { name: 'Hound' });
  expect(
    journal()
      .slice(-6)
      .map((line) => line.replace(/.*initiative.*/, 'initiative')),
  ).toEqual([
    'Guard × 3 join the fight',
    'initiative',
    'initiative',
    'initiative',
    'Hound joins the fight',
    'initiative',
  ]);
});

describe('initiative', () => {
  test('Sum: a d10 that does not explode, the tens of Empathie and Adresse, the weapon and the states', () => {
    const weapons = [{ name: 'Maul', reach: 'melee', power: 3, initiative: -2 }];
    const { play, ids, characterIds, row } = newFight('sum', {
      A: { scores: { empathy: 113, agility: 38 }, weapons },
    });
    const { rules } = play('campaign.setting', {});
    rules.states.find(({ id }) => id === 'sad').effects = [{ on: 'initiative', amount: -1 }];
    play('rules.set', { rules });
    play('state.give', { characterIds: [characterIds.A], ruleId: 'sad' });
    play('combatant.initiative', { id: ids.A, dice: '0' });
    expect(row('A').initiative).toMatchObject({
      total: 21,
      terms: [10, 11, 3, -2, -1].map((amount) => ({ amount })),
    });
  });

  test('Sigil & Shadow: the highest of INIT dice; a tie goes to DEX, then to whoever was there', () => {
    const of = (dexterity) => ({ initiative: 2, scores: { dexterity } });
    const { play, ids, names } = newFight('sigil', { A: of(40), B: of(60), C: of(40) });
    for (const name of ['C', 'A', 'B']) play('combatant.initiative', { id: ids[name], dice: '7 3' });
    expect(names()).toEqual(['B', 'C', 'A']);
    play('combatant.initiative', { id: ids.C, total: 7 });
    expect(names()).toEqual(['B', 'C', 'A']);
  });

  test('corrected, it is told once; changed in a later round, or rolled again, it is news', () => {
    const { play, next, ids, journal } = trio();
    const told = () => journal().filter((line) => line.includes('A · initiative'));
    next(2);
    play('combatant.initiative', { id: ids.A, total: 45 });
    expect(told()).toEqual(['45 · A · initiative']);
    play('fight.back', {});
    play('fight.back', {});
    play('combatant.initiative', { id: ids.A, total: 46 });
    play('combatant.initiative', { id: ids.A, total: 47 });
    expect(told()).toHaveLength(1);
    next(4);
    play('combatant.initiative', { id: ids.A, total: 3 });
    play('combatant.initiative', { id: ids.A, total: 2 });
    expect(told()).toEqual(['47 · A · initiative', '2 · A · initiative']);
    play('fight.rollInitiative', { who: 'everyone', again: true });
    expect(told()).toHaveLength(3);
  });

  test.each([
    ['sigil', {}, 1],
    ['sum', { empathy: 30, agility: 30 }, 2],
    ['sum', { empathy: 110, agility: 90 }, 3],
  ])('%s %j: a typed digit up to %i may begin a total', (game, scores, tens) => {
    const { play, add } = newTable(game);
    play('fight.add', { characterId: add('A', { scores }) });
    expect(play('fight.table', {}).order[0].initiativeTens).toBe(tens);
  });

  test('rolled each round, it waits for the players’ dice', () => {
    const { play, load, next, ids, names } = newFight('sigil', {
      A: { side: 'party', realDice: true },
      B: {},
    });
    const { rules } = play('campaign.setting', {});
    play('rules.set', { rules: { ...rules, sigil: { ...rules.sigil, initiativeEachRound: true } } });
    load(6);
    expect(next(3)).toEqual(['A', 'B', undefined]);
    play('combatant.initiative', { id: ids.A, dice: '2' });
    expect([names(), next(2)]).toEqual([
      ['B', 'A'],
      ['B', 'A'],
    ]);
  });
});

describe('a round', () => {
  test('skips the surprised once, and the fled until they are back', () => {
    const { play, ids, next } = trio();
    play('combatant.update', { ids: [ids.A], footing: 'surprised' });
    play('combatant.update', { ids: [ids.C], footing: 'fled' });
    expect(next(3)).toEqual(['B', 'A', 'B']);
    play('combatant.update', { ids: [ids.C], footing: 'ready' });
    expect(next(2)).toEqual(['C', 'A']);
  });

  test('goes on to the next when the active combatant is taken out', () => {
    const { play, ids, next, active } = trio();
    next(2);
    play('combatant.remove', { ids: [ids.B] });
    expect([active(), ...next(1)]).toEqual(['C', 'A']);
  });

  test('a paused fight and another do not overwrite each other', () => {
    const { play, next, active, view, characterIds, health } = trio();
    next(5);
    const { id } = view().fight;
    play('fight.create', { name: 'Elsewhere' });
    play('fight.add', { characterId: characterIds.C });
    next(1);
    play('health.damage', { characterIds: [characterIds.C], points: 4 });
    play('fight.show', { id });
    expect([active(), view().fight.round, health('C')]).toEqual(['B', 2, 16]);
    expect(play('fight.aside', {})).toMatchObject([{ name: 'Elsewhere', status: 'paused', round: 1 }]);
  });

  test('a state that a paused fight is counting outlasts the same state in another', () => {
    const {
      play,
      next,
      characterIds: { A },
    } = trio();
    const give = () =>
      play('state.give', {
        characterIds: [A],
        ruleId: 'frightened',
        lasting: { until: 'rounds', rounds: 2 },
      });
    next();
    give();
    play('fight.create', {});
    play('fight.add', { characterId: A });
    give();
    next(4);
    expect(play('character.get', { id: A }).states).toMatchObject([{ duration: { rounds: 2 } }]);
  });

  test('ending writes the summary, leaves out who stayed hidden, and ends the fight’s states only', () => {
    const { play, next, ids, characterIds, journal, view } = newFight('sigil', {
      A: {},
      B: {},
      C: {},
      D: {},
    });
    next(5);
    play('state.give', { characterIds: [characterIds.A], name: 'Dazed', lasting: { until: 'fightEnd' } });
    play('state.give', { characterIds: [characterIds.A], ruleId: 'frightened' });
    play('health.damage', { characterIds: [characterIds.B], points: 99 });
    play('combatant.update', { ids: [ids.C], footing: 'surrendered' });
    play('combatant.update', { ids: [ids.D], hidden: true });
    play('fight.end', {});
    expect(journal().at(-1)).toBe('The fight, over after 2 rounds · Standing: A · Down: B · Surrendered: C');
    expect(play('character.get', { id: characterIds.A }).states).toMatchObject([{ ruleId: 'frightened' }]);
    expect(view()).toBeNull();
  });
});

describe('copies', () => {
  function withCopies() {
    const table = newTable('sum');
    const template = table.add('Éclusier', { scores: { strength: 40 } }, { kind: 'template' });
    const ids = table.play('fight.add', { characterId: template, count: 4 });
    const order = () => table.play('fight.table', {}).order;
    return { ...table, template, ids, order, names: () => order().map(({ character }) => character.name) };
  }

  test('are numbered on from the last, and their wounds never touch the template', () => {
    const { play, template, ids, order, names } = withCopies();
    play('health.damage', { characterIds: [order()[0].character.id], points: 2 });
    play('combatant.remove', { ids: [ids[1]] });
    play('fight.add', { characterId: template });
    expect(names()).toEqual(['Éclusier 1', 'Éclusier 3', 'Éclusier 4', 'Éclusier 5']);
    expect(order().map(({ character }) => character.tracks[0].current)).toEqual([4, 6, 6, 6]);
    expect(play('character.get', { id: template }).tracks[0].current).toBe(6);
  });

  test('leave no gap in the numbers that the players see', () => {
    const { play, ids, file } = withCopies();
    const seen = () => publicFight(file.db).order.map(({ name }) => name);
    play('fight.advance', {});
    play('combatant.update', { ids: [ids[1]], hidden: true });
    expect(seen()).toEqual(['Éclusier 1', 'Éclusier 2', 'Éclusier 3']);
    play('combatant.update', { ids: [ids[0], ids[2]], hidden: true });
    expect(seen()).toEqual(['Éclusier']);
  });

  test('keep a number under which the players know them', () => {
    const { play, ids, order, names } = withCopies();
    play('fight.advance', {});
    play('health.damage', { characterIds: [order()[2].character.id], points: 1 });
    play('combatant.update', { ids: [ids[1]], hidden: true });
    expect(names()).toEqual(['Éclusier 1', 'Éclusier 4', 'Éclusier 3', 'Éclusier 2']);
  });

  test('one is kept as a template, unhurt, which outlives them and is never overwritten', () => {
    const { play, ids, order } = withCopies();
    const keep = () => play('combatant.keepAsTemplate', { id: ids[0] });
    const { id } = order()[0].character;
    expect(refusalOf(keep)).toMatchObject({ code: 'fight.templateExists', details: { name: 'Éclusier' } });
    play('character.update', { id, name: 'Chef' });
    play('sheet.set', { id, game: 'sum', path: ['generalHealth'], value: 9 });
    play('health.damage', { characterIds: [id], points: 2 });
    const kept = keep();
    expect(order()[0].character).toMatchObject({ kind: 'extra', tracks: [{ current: 7 }] });
    play('fight.add', { characterId: kept.id });
    play('combatant.remove', { ids: [ids[0]] });
    expect(order().at(-1).character).toMatchObject({ name: 'Chef 2', tracks: [{ current: 9 }] });
    const [rat] = play('fight.add', { name: 'Rat', count: 2 });
    expect(play('combatant.keepAsTemplate', { id: rat })).toMatchObject({ name: 'Rat', kind: 'template' });
  });

  test('a bare name is an extra, with 2 points of general health only', () => {
    const { play, order } = withCopies();
    play('fight.add', { name: 'Rat' });
    expect(order().at(-1).character).toMatchObject({ name: 'Rat', tracks: [{ max: 2 }] });
    expect(refusalOf(() => play('fight.add', { name: 'Rat', count: 200 })).code).toBe('fight.crowded');
  });

  test.each([
    ['4 éclusier', 4],
    ['4ecl', 4],
    ["' ecl", 4],
    ['12 x ÉCL', 12],
    ['écl', 1],
  ])('%s', (text, count) => {
    expect(withCopies().play('fight.suggest', { text })).toMatchObject({
      count,
      found: [{ name: 'Éclusier' }],
    });
  });
});

describe.each(['sum', 'sigil'])(
  'in %s, the players see the same fight as if it had no hidden combatant',
  (game) => {
    function viewsOf(cast) {
      const { play, ids, file, view } = newFight(
        game,
        Object.fromEntries(cast.map((name) => [name, { side: name === 'A' ? 'party' : 'foes' }])),
      );
      if (ids.Hidden) play('combatant.update', { ids: [ids.Hidden], hidden: true });
      const views = [];
      for (play('fight.advance', {}); view().fight.round < 3; play('fight.advance', {}))
        views.push(JSON.stringify(publicFight(file.db)));
      return [...new Set(views)];
    }

    test.each([0, 1, 2])('hidden in place %i', (place) => {
      expect(viewsOf(['A', 'B'].toSpliced(place, 0, 'Hidden'))).toEqual(viewsOf(['A', 'B']));
    });
  },
);

test('a night’s rest restores all fatigue, and 1 point of the other two tracks', () => {
  const { play, characterIds, row } = newFight('sum', { A: { side: 'party' } });
  for (const track of ['general', 'fatigue', 'psychological'])
    play('health.damage', { characterIds: [characterIds.A], points: 4, track });
  play('party.rest', {});
  expect(row('A').character.tracks.map(({ current }) => current)).toEqual([3, 3]);
});

test('an extra whom a house rule puts back on their feet gets their turn', () => {
  const { play, active, row, next } = newFight('sum', { Mara: {} }, { orderOnly: true });
  play('fight.add', { name: 'Rat' });
  next();
  play('health.damage', { characterIds: [row('Rat').character.id], points: 2 });
  expect(row('Rat').character.down).toBe(true);
  play('rules.edit', { path: ['sum', 'extraHealth'], value: 10 });
  expect([active(), ...next()]).toEqual(['Mara', 'Rat']);
});
