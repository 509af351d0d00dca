import { describe, expect, test } from 'vitest';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

describe.each([{ dead: true }, { archived: true }, { kind: 'npc' }])('once someone asked is %j', (change) => {
  function party() {
    const table = newTable('sum');
    const ids = ['Nour', 'Sol'].map((name) =>
      table.add(name, { scores: { strength: 50 } }, { kind: 'player' }),
    );
    return {
      ...table,
      requests: ids.map((characterId) => ({ characterId, score: 'strength' })),
      leave: () => table.play('character.update', { id: ids[1], ...change }),
      rolled: () => rowsOf(table.file).roll.map(({ who }) => who),
    };
  }

  test('nobody rolls for them', () => {
    const { play, requests, leave, rolled } = party();
    const { id } = play('ask.create', { requests });
    const [, theirs] = play('ask.table', {})[0].tests;
    leave();
    expect(refusalOf(() => play('ask.answer', { askTestId: theirs.id }))?.code).toBe('ask.over');
    play('ask.rollRest', { id });
    expect(rolled()).toEqual(['Nour']);
    expect(play('ask.table', {})[0].tests).toMatchObject([{ name: 'Nour', answered: true }]);
  });

  test('a task no longer waits for their round', () => {
    const { play, requests, leave, rolled } = party();
    const task = play('task.create', { kind: 'cooperation', name: 'The gate', goal: 50, tests: requests });
    const { id } = play('ask.task', { taskId: task.id });
    leave();
    expect(refusalOf(() => play('ask.rollRest', { id }))?.code).toBe('ask.over');
    expect([play('ask.table', {}), rolled()]).toEqual([[], []]);
  });
});

test('a roll that was asked for does not follow a hop, unless that is undone', () => {
  const { play, add } = newTable('sum');
  const characterId = add('Nour', { scores: { strength: 50 } }, { kind: 'player' });
  play('ask.create', { requests: [{ characterId, score: 'strength' }] });
  play('hop.make', { name: 'Second', game: 'sigil' });
  expect(play('ask.table', {})).toEqual([]);
  play('history.undo', {});
  expect(play('ask.table', {})).toHaveLength(1);
});
