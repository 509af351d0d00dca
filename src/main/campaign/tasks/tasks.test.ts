import { expect, test } from 'vitest';
import type { Game } from '@shared/rules/games';
import { refusalOf } from '../../../../test/table';
import { tableWithTask } from '../../../../test/tasks';
import { commit } from '../dispatch';
import { sessions } from '../sessions/sessions';
import { currentStay } from '../worlds/worlds';
import { leaveTasksBehind } from './lifecycle';
import { publicTasks, tasksOfStay } from './views';

const both = (score: string) => (mara: number, sol: number) =>
  [mara, sol].map((characterId) => ({ characterId, score }));
const lift = () =>
  tableWithTask('sum', (...pair) => ({ kind: 'cooperation', goal: 3, tests: both('reasoning')(...pair) }));
const joust = (game: Game = 'sum') =>
  tableWithTask(game, (...pair) => ({
    kind: 'joust',
    goal: 2,
    tests: both(game === 'sum' ? 'reasoning' : 'logic')(...pair),
  }));
const clock = (prepared = false) =>
  tableWithTask('sum', () => ({ kind: 'clock', goal: 4, prepared, notes: 'The vaults flood' }));

test('a hidden combatant moves a public task on without being named to the players', () => {
  const { play, roll, sol, file, publicFacts } = joust();
  play('fight.add', { characterId: sol });
  const ids = file.db.all('SELECT id FROM combatant').map(({ id }) => id);
  play('combatant.update', { ids, hidden: true });
  const before = publicFacts();
  roll('90', '15');
  roll('90', '15');
  expect(publicTasks(file.db)).toMatchObject([{ against: 2, sides: ['Mara', ''] }]);
  expect(publicFacts().split('Sol')).toHaveLength(before.split('Sol').length);
});

test('the steps of those who cooperate add up', () => {
  const { roll, task } = lift();
  roll('45', '55');
  expect(task()).toMatchObject({ status: 'done', segments: [2, 1], criticals: [] });
});

test('a cooperation that falls short fails and names its criticals; the GM may allow another round', () => {
  const { play, id, roll, task } = lift();
  roll('45', '92');
  expect(task()).toMatchObject({ status: 'failed', progress: 2, criticals: ['Sol'] });
  play('task.adjust', { id, what: 'attempts', amount: 1 });
  expect(task().outlook?.finish).toBeCloseTo(1 - 0.4 * 0.4, 12);
});

test('a joust scores opposed tests and the GM’s points alike, and a tie scores nothing', () => {
  const { play, id, roll, task, standing } = joust();
  roll('45', '42');
  roll('70', '55');
  expect(task()).toMatchObject({ progress: 0, against: 1, outlook: { against: expect.closeTo(0.75) } });
  play('task.adjust', { id, what: 'against', amount: 1 });
  expect(standing().slice(1)).toEqual([
    'Ledger · Sol · 0 – 2 · by the GM’s hand',
    'Ledger · Sol wins · 0 – 2',
  ]);
});

test('in a joust, rerolling the first side’s dice moves the point', () => {
  const { play, roll, task } = joust('sigil');
  play('roll.reroll', { id: roll('12', '40'), dice: '55' });
  expect(task()).toMatchObject({ progress: 1, against: 0 });
});

test('when the terms change under a joust, the side that got there first wins', () => {
  const { play, roll, task, standing } = joust();
  roll('90', '10');
  roll('10', '90');
  play('task.revise', { ...task(), goal: 1 });
  expect(standing().slice(-2)).toEqual([
    'Ledger · Terms changed by the GM · Verbal joust · first to 1',
    'Ledger · Sol wins · 1 – 1',
  ]);
});

test('a clock stays between empty and full, and the GM’s reasons and notes stay private', () => {
  const { play, id, file, task, roll, publicFacts } = clock();
  expect(refusalOf(() => play('task.adjust', { id, amount: -1 }))?.code).toBe('task.noChange');
  expect(refusalOf(() => play('task.adjust', { id, what: 'attempts', amount: 1 }))?.code).toBe(
    'task.notCounted',
  );
  expect(refusalOf(() => roll())?.code).toBe('task.noDice');
  play('task.adjust', { id, amount: 9, reason: 'Sabotage' });
  expect(task()).toMatchObject({ status: 'done', progress: 4 });
  expect(publicFacts() + JSON.stringify(publicTasks(file.db))).not.toMatch(/Sabotage|vaults/);
  play('task.adjust', { id, amount: -1 });
  expect(task()).toMatchObject({ status: 'open', progress: 3 });
});

test('a prepared task is unseen, and starts no session, until it is begun', () => {
  const { play, id, file, journal } = clock(true);
  expect([journal(), publicTasks(file.db), sessions.where(file.db, 'true')]).toEqual([[], [], []]);
  expect(refusalOf(() => play('task.adjust', { id, amount: 1 }))?.code).toBe('task.notBegun');
  play('task.begin', { id });
  expect(journal('fr')).toEqual(['Nouvelle tâche\u00a0: Ledger · Horloge · 4 segments']);
  expect(refusalOf(() => play('task.begin', { id }))?.code).toBe('task.begun');
});

test('the GM may end a task at any point and take it up again; the journal keeps both', () => {
  const { play, id, task, standing } = joust();
  play('task.end', { id, status: 'done' });
  play('task.reopen', { id });
  expect(task()).toMatchObject({ status: 'open', decided: false });
  expect(standing().slice(1)).toEqual([
    'Ledger · Mara wins · 0 – 0 · by the GM’s hand',
    'Ledger · Reopened · 0 – 0',
  ]);
});

test('an open task outlasts its session; one that has ended goes to the history', () => {
  const { play, id, file } = clock();
  const open = play('task.create', { kind: 'clock', name: 'Hunt', goal: 6 });
  play('task.end', { id, status: 'stopped' });
  expect(play('task.table', {}).tasks).toHaveLength(2);
  sessions.update(file.db, 1, { endedAt: '2026-03-14T23:00:00Z' });
  expect(play('task.table', {}).tasks).toMatchObject([{ id: open.id }]);
  expect(play('task.history', {})).toMatchObject({
    more: false,
    tasks: [{ task: { id }, session: 1, world: 'First' }],
  });
});

test('the history comes in pages, the latest first', () => {
  const { play } = clock();
  for (let number = 1; number <= 21; number++) {
    play('task.adjust', {
      id: play('task.create', { kind: 'clock', name: `${number}`, goal: 1 }).id,
      amount: 1,
    });
  }
  expect(play('task.history', {}).more).toBe(true);
  expect(play('task.history', { page: 1 })).toMatchObject({ more: false, tasks: [{ task: { name: '1' } }] });
});

test('a hop leaves open tasks behind, in their stay, and spares those only prepared', () => {
  const { play, file, chance, standing } = clock();
  play('task.create', { kind: 'clock', name: 'Later', goal: 6, prepared: true });
  commit(file, chance, null, leaveTasksBehind);
  expect(play('task.table', {})).toMatchObject({ tasks: [], prepared: [{ name: 'Later' }] });
  expect(tasksOfStay(file.db, currentStay(file.db).id)).toMatchObject([{ name: 'Ledger', status: 'left' }]);
  expect(standing().at(-1)).toBe('Ledger · Left behind · 0 / 4');
});

test('a task survives the deletion of whoever was at it, and its rolls survive the task’s', () => {
  const { play, id, sol, file, roll, task } = joust();
  const first = roll('10', '90');
  file.db.run('DELETE FROM character WHERE id = ?', sol);
  expect(task()).toMatchObject({ progress: 1, sideNames: ['Mara', ''], outlook: null });
  play('task.end', { id, status: 'stopped' });
  play('task.delete', { id });
  expect(play('roll.overrule', { id: first, success: false })).toMatchObject({
    taskId: null,
    standing: true,
  });
});

test.each([
  [{ kind: 'extended', threshold: 6 }, 'input.tooBig', 'threshold'],
  [{ kind: 'extended', goal: 0 }, 'input.tooSmall', 'goal'],
  [{ kind: 'extended', tests: [] }, 'input.tooFew', 'tests'],
  [{ kind: 'joust' }, 'input.tooFew', 'tests'],
  [{ kind: 'clock', goal: 25, tests: [] }, 'input.tooBig', 'goal'],
  [{ kind: 'overTime', clues: [{ at: 5, text: 'Far' }] }, 'task.clueBeyondGoal', 'clues.0'],
  [{ kind: 'overTime', clues: Array(2).fill({ at: 1, text: 'Twice' }) }, 'task.sameClue', 'clues'],
  [{ kind: 'cooperation', tests: Array(2).fill({ characterId: 1 }) }, 'task.twice', 'tests'],
])('%j is refused', (setup, code, field) => {
  const { play } = clock();
  const input = { name: 'Bad', goal: 4, tests: [{ base: 50 }], ...setup };
  expect(refusalOf(() => play('task.create', input as never))).toMatchObject({ code, field });
});
