import { expect, test } from 'vitest';
import { refusalOf, rowsOf } from '../../../../test/table';
import { tableWithTask } from '../../../../test/tasks';

const hack = (goal = 100) =>
  tableWithTask('sigil', (mara) => ({
    kind: 'extended',
    goal,
    threshold: 3,
    tests: [{ characterId: mara, score: 'logic' }],
  }));

test('a task is won on its last roll, with one segment for each success', () => {
  const { roll, task, standing } = hack();
  roll('52');
  roll('77');
  expect(task()).toMatchObject({ status: 'open', attempts: { allowed: 3, left: 1 } });
  // 48 to 60 would do.
  expect(task().outlook?.finish).toBeCloseTo(0.13, 12);
  roll('48');
  expect(task()).toMatchObject({ status: 'done', segments: [52, 48], outlook: null });
  expect(standing().at(-1)).toBe('Ledger · Accomplished · 100 / 100');
  expect(refusalOf(() => roll('10'))?.code).toBe('task.ended');
});

test('a task is lost with only successes, and is out of reach before that', () => {
  const { roll, task } = hack();
  roll('11');
  roll('28');
  expect(task().outlook?.finish).toBe(0);
  roll('60');
  expect(task()).toMatchObject({ status: 'failed', segments: [11, 28, 60] });
});

test('anyone may make the next roll, and the trace says who did', () => {
  const { play, id, sol, roll, task } = hack();
  roll('20');
  play('task.adjust', { id, amount: -5, reason: 'A dropped wire' });
  play('task.roll', { id, tests: [{ characterId: sol, score: 'logic' }], dice: ['30'] });
  expect(play('task.trace', { id }).moves).toMatchObject([
    { who: 'Mara', outcome: { roll: 20 } },
    { what: 'progress', amount: -5, reason: 'A dropped wire' },
    { who: 'Sol', outcome: { roll: 30 } },
  ]);
  expect(task()).toMatchObject({ segments: [15, 30], who: ['Sol'] });
});

test('a Bone reroll uses no attempt, and turns a lost task into a won one', () => {
  const { play, mara, roll, task, standing } = hack(60);
  roll('30');
  roll('90');
  play('roll.reroll', { id: roll('91'), dice: '35' });
  expect(task()).toMatchObject({ status: 'done', segments: [30, 35], attempts: { allowed: 3, left: 0 } });
  expect(standing().slice(1)).toEqual(['Ledger · Accomplished · 65 / 60']);
  expect(play('character.get', { id: mara })?.sheet).toMatchObject({ bones: 1 });
});

test('a reroll reopens the task that the first roll closed, even once put away', () => {
  const { play, id, roll, standing } = hack(50);
  const won = roll('55');
  play('task.putAway', { id });
  play('roll.reroll', { id: won, dice: '12' });
  expect(play('task.table', {}).tasks).toMatchObject([
    { status: 'open', progress: 12, attempts: { left: 2 } },
  ]);
  expect(standing().slice(1)).toEqual(['Ledger · Reopened · 12 / 50']);
});

test('a later roll settles the one before: the GM may overrule it, a Bone may not reroll it', () => {
  const { play, id, sol, roll, task } = hack(80);
  const first = roll('70');
  play('task.roll', { id, tests: [{ characterId: sol, score: 'logic' }], dice: ['10'] });
  expect(refusalOf(() => play('roll.reroll', { id: first }))?.code).toBe('roll.settled');
  play('roll.overrule', { id: first, success: true });
  expect(task()).toMatchObject({ status: 'done', segments: [70, 10], attempts: { left: 1 } });
});

test('a Bone’s advantage counts for one roll, whose dice can be swapped', () => {
  const { play, id, mara, task } = hack(40);
  const chance = (edge: object) =>
    play('task.forecast', {
      id,
      kind: 'extended',
      goal: 40,
      tests: [{ characterId: mara, score: 'logic', ...edge }],
    }).outlook!.finish;
  expect(chance({ boneFrom: mara })).toBeGreaterThan(chance({}));
  expect(chance({ boneFrom: mara })).toBeLessThan(chance({ advantage: true }));

  const [rolled] = play('task.roll', {
    id,
    tests: [{ characterId: mara, score: 'logic', boneFrom: mara }],
    dice: ['2 4'],
  });
  expect(task()).toMatchObject({ status: 'done', progress: 42 });
  play('roll.swap', { id: rolled! });
  expect(task()).toMatchObject({ status: 'open', progress: 24, attempts: { left: 2 } });
  expect(task().tests).toEqual([{ characterId: mara, score: 'logic' }]);
});

test('the score found for 60% gives about that chance', () => {
  const { play, mara } = hack();
  const request = { characterId: mara, score: 'logic' };
  const goal = play('task.scoreFor', { request, threshold: 4, chance: 60 });
  const { outlook } = play('task.forecast', { kind: 'extended', goal, threshold: 4, tests: [request] });
  expect(Math.abs(outlook!.finish - 0.6)).toBeLessThan(0.005);
});

test('one more attempt, given by hand, reopens a lost task', () => {
  const { play, id, roll, task } = hack();
  for (const dice of ['90', '91', '92']) roll(dice);
  expect(refusalOf(() => play('task.reopen', { id }))?.code).toBe('task.countEndsIt');
  play('task.adjust', { id, what: 'attempts', amount: 1 });
  expect(task()).toMatchObject({ status: 'open', attempts: { allowed: 4, left: 1 } });
});

test('a roll that ends a task, and its reroll, each undo in one step', () => {
  const { play, file, roll } = hack(50);
  const before = rowsOf(file);
  const won = roll('55');
  const between = rowsOf(file);
  play('roll.reroll', { id: won, dice: '99' });
  play('history.undo', {});
  expect(rowsOf(file)).toEqual(between);
  play('history.undo', {});
  expect(rowsOf(file)).toEqual(before);
});
