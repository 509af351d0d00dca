import { describe, expect, test } from 'vitest';
import { newFight } from '../../../../test/fight';

const trio = () => newFight('sigil', { A: {}, B: {}, C: {} });

describe('a state given during B’s turn', () => {
  test.each([
    ['2 rounds', () => ({ until: 'rounds', rounds: 2 }), 'C A B C A'],
    ['until A’s turn starts', ({ A }) => ({ until: 'turnStart', characterId: A }), 'C'],
    ['until A’s turn ends', ({ A }) => ({ until: 'turnEnd', characterId: A }), 'C A'],
    ['until B’s next turn ends', ({ B }) => ({ until: 'turnEnd', characterId: B }), 'C A B'],
  ])('lasting %s', (_, lasting, turns) => {
    const { play, next, characterIds, row } = trio();
    next(2);
    play('state.give', { characterIds: [characterIds.C], name: 'Dazed', lasting: lasting(characterIds) });
    const during = Array.from({ length: 9 }, () => [next()[0], row('C').character.states.length]);
    expect(
      during
        .filter(([, held]) => held)
        .map(([who]) => who)
        .join(' '),
    ).toBe(turns);
  });

  test('still ends when B has left', () => {
    const { play, next, characterIds, ids, row } = trio();
    next(2);
    play('state.give', {
      characterIds: [characterIds.C],
      name: 'Dazed',
      lasting: { until: 'rounds', rounds: 1 },
    });
    play('combatant.remove', { ids: [ids.B] });
    expect([next(1), row('C').character.states.length]).toEqual([['A'], 1]);
    expect([next(1), row('C').character.states.length]).toEqual([['C'], 0]);
  });
});

function daze({ play, characterIds }, who, rounds) {
  play('state.give', {
    characterIds: [characterIds[who]],
    name: 'Dazed',
    lasting: { until: 'rounds', rounds },
  });
}

/** How many of their turns they play with a state, the one under way included. */
function turnsWith({ row, active, view, next }, who) {
  let turns = 0;
  for (let step = 0; step < 40 && row(who).character.states.length > 0; step++, next())
    if (active() === who && view().fight.phase !== 'declare') turns++;
  return turns;
}

describe.each(['A', 'C'])('2 rounds given to %s on B’s turn are two of their turns', (bearer) => {
  test.each([
    ['B is removed', ({ play, ids }) => play('combatant.remove', { ids: [ids.B] })],
    [
      'B is downed',
      ({ play, characterIds }) => play('health.damage', { characterIds: [characterIds.B], points: 99 }),
    ],
    ['B goes first', ({ play, ids }) => play('combatant.move', { id: ids.B, place: 0 })],
    ['B goes last', ({ play, ids }) => play('combatant.move', { id: ids.B, place: 2 })],
  ])('when %s', (_, change) => {
    const table = trio();
    table.next(2);
    daze(table, bearer, 2);
    change(table);
    expect(turnsWith(table, bearer)).toBe(2);
  });

  test.each(['ranged', 'other'])('when B changes to the %s phase', (action) => {
    const table = newFight('sum', { A: { side: 'party' }, B: {}, C: {} });
    expect(table.next(5).at(-1)).toBe('B');
    daze(table, bearer, 2);
    table.play('sum.declare', { id: table.ids.B, action });
    expect(turnsWith(table, bearer)).toBe(2);
  });
});

test('a turn under way counts, also when a change of mode began it', () => {
  const table = newFight('sum', { A: { side: 'party' }, B: {} });
  table.next();
  daze(table, 'A', 2);
  table.play('fight.setOrderOnly', { orderOnly: true });
  daze(table, 'B', 1);
  expect(table.row('A').character.states).toMatchObject([{ duration: { turnIn: 1 } }]);
  expect(turnsWith(table, 'A')).toBe(2);
});

test('the rounds of a bearer who is down pass all the same', () => {
  const table = trio();
  table.next(2);
  table.play('health.damage', { characterIds: [table.characterIds.A], points: 99 });
  daze(table, 'A', 2);
  expect([table.next(3), table.row('A').character.states.length]).toEqual([['C', 'B', 'C'], 1]);
  expect([table.next(1), table.row('A').character.states.length]).toEqual([['B'], 0]);
});

test.each([
  ['A', false],
  ['C', false],
  ['A', true],
])('a state that format 1 stored for %s runs its two turns (B gone: %s)', (bearer, gone) => {
  const table = trio();
  table.next(2);
  daze(table, bearer, 2);
  table.file.write(null, table.clock.now, () =>
    table.file.db.run("UPDATE state SET duration = json_remove(duration, '$.turnIn')"),
  );
  if (gone) table.play('combatant.remove', { ids: [table.ids.B] });
  expect(turnsWith(table, bearer)).toBe(2);
});

describe('rounds given to a state that is held', () => {
  function sol() {
    const table = newFight('sum', { Sol: { side: 'party' } }, { orderOnly: true });
    const held = () => table.play('character.get', { id: table.characterIds.Sol }).states;
    return { ...table, held, run: (line) => table.remarksOf('bar.run', { line }) };
  }

  test.each([
    ['traum', 0, 'persistent'],
    ['traum', 1, 'persistent'],
    ['sad', 0, 'removed'],
  ])('never erase %s, given after %i steps, and the GM is told', (state, steps, until) => {
    const { run, next, play, held } = sol();
    next(steps);
    run(`sol +${state}`);
    next();
    run(`sol +${state}`);
    expect(run(`sol +${state} 1`)).toEqual([expect.stringMatching(/^Sol stays \w+ beyond this fight/)]);
    next(3);
    play('fight.end', {});
    expect(held()).toMatchObject([{ duration: { until } }]);
  });

  test('set the length of one that this fight gave', () => {
    const { run, next, held } = sol();
    next();
    run('sol +sad');
    expect(run('sol +sad 1')).toEqual([]);
    next();
    expect(held()).toEqual([]);
  });

  test('leave it secret, and persistent if the GM made it so', () => {
    const { run, next, play, held, characterIds } = sol();
    const lasting = { until: 'persistent' };
    play('state.give', { characterIds: [characterIds.Sol], ruleId: 'sad', lasting, secret: true });
    next();
    run('sol +sad');
    run('sol +sad 2');
    expect(held()).toMatchObject([{ duration: lasting, secret: true }]);
  });
});
