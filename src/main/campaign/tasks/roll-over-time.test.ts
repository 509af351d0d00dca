import { expect, test } from 'vitest';
import { refusalOf, rowsOf } from '../../../../test/table';
import { tableWithTask } from '../../../../test/tasks';
import { theCampaign, updateCampaign } from '../worlds/campaign';
import { publicTasks } from './views';

const clues = [
  { at: 6, text: 'The Provost signed' },
  { at: 2, text: 'Opened from inside' },
];

/** With Research 1, the Endurance test is at 50 and the work at 70, less 10 for its difficulty. */
function study(secret = false) {
  const table = tableWithTask('sum', (mara) => ({
    kind: 'overTime',
    goal: 8,
    secret,
    clues,
    tests: [{ characterId: mara, score: 'reasoning', skill: 'research', difficulty: 'fairly-hard' }],
  }));
  const fatigue = () =>
    table.play('character.get', { id: table.mara })?.tracks.find(({ id }) => id === 'fatigue')?.current;
  return { ...table, fatigue, seen: () => table.publicFacts() + JSON.stringify(publicTasks(table.file.db)) };
}

test('the Endurance test gives the hours, and each clue is revealed when it is reached', () => {
  const { roll, task, standing, seen, journal } = study();
  roll('25');
  expect(journal().at(-1)).toContain('Research, Endurance · Ledger · Success, 3 steps · 40 + 10 = 50');
  expect(task()).toMatchObject({ progress: 0, attempts: { allowed: 3, left: 3 } });
  roll('80');
  expect(seen()).not.toMatch(/inside|Provost/);
  roll('45');
  expect(standing().at(-1)).toBe('Opened from inside · Clue at 2 successes · Ledger');
  expect(seen()).toContain('inside');
  expect(seen()).not.toMatch(/Provost|outlook|finish/);
  // In the last hour, four steps take a 30 or less, and six a 10 or less.
  expect(task().outlook).toMatchObject({ clues: [1, expect.closeTo(0.3)], finish: expect.closeTo(0.1) });
});

test('all the hours at once take real dice, and the app rolls those left blank', () => {
  const { play, id, load, roll, task } = study();
  roll('25');
  load(5, 5);
  play('task.roll', { id, allHours: true, dice: ['45', null, '35'] });
  expect(task()).toMatchObject({ status: 'open', segments: [2, 1, 3], attempts: { left: 0 } });
});

test('work stops at the hour that finishes it', () => {
  const { play, id, roll, task } = study();
  roll('05');
  expect(play('task.roll', { id, allHours: true, dice: ['05', '45', '45'] })).toHaveLength(2);
  expect(task()).toMatchObject({ status: 'done', progress: 8 });
});

test('one bad die, or one too many, refuses all the hours', () => {
  const { play, id, file, roll } = study();
  roll('35');
  const before = rowsOf(file);
  const refusal = (dice: string[]) => refusalOf(() => play('task.roll', { id, allHours: true, dice }));
  expect(refusal(['45', '4 10'])).toMatchObject({ code: 'dice.units', field: 'dice' });
  expect(refusal(['45', '45', '45'])).toMatchObject({ code: 'input.tooMany', field: 'dice' });
  expect(rowsOf(file)).toEqual(before);
});

test('a clue that an overrule takes back is struck out and hidden, until it is reached again', () => {
  const { play, id, roll, standing, seen } = study();
  roll('25');
  play('roll.overrule', { id: roll('45'), success: false });
  expect(standing().join() + seen()).not.toContain('inside');
  play('task.adjust', { id, amount: 2 });
  play('task.adjust', { id, amount: 1 });
  expect(standing().filter((line) => line.includes('inside'))).toHaveLength(1);
});

test('work can stop early, and resume with a new Endurance test and its total kept', () => {
  const { play, id, roll, task } = study();
  roll('25');
  roll('55');
  play('task.rest', { id });
  expect(refusalOf(() => play('task.rest', { id }))?.code).toBe('task.noHours');
  roll('35');
  expect(task()).toMatchObject({ progress: 1, attempts: { allowed: 2, left: 2 } });
});

test('a failed Endurance test can be pushed on once, for one hour and 1 fatigue; a critical one cannot', () => {
  const { play, id, roll, task, fatigue, standing } = study();
  roll('80');
  expect(refusalOf(() => play('task.pushOn', { id }))?.code).toBe('task.noPushOn');
  roll('79');
  play('task.pushOn', { id });
  expect([task().attempts, fatigue()]).toEqual([{ allowed: 1, left: 1 }, 5]);
  expect(standing().at(-1)).toBe('Ledger · Pushes on for an hour · 0 / 8 · costs 1 fatigue');
  roll('55');
  expect(refusalOf(() => play('task.pushOn', { id }))?.code).toBe('task.noPushOn');
});

test('pushing on is free in a campaign that has no fatigue', () => {
  const { play, id, file, roll, task, standing } = study();
  const { rules } = theCampaign(file.db);
  const tracks = rules.sum.tracks.filter((track) => track.id !== 'fatigue');
  updateCampaign(file.db, { rules: { ...rules, sum: { ...rules.sum, tracks } } });
  roll('60');
  play('task.pushOn', { id });
  expect(task().attempts?.left).toBe(1);
  expect(standing().join()).not.toContain('fatigue');
});

test('an Endurance test overruled into a success gives back the fatigue of pushing on', () => {
  const { play, id, roll, task, fatigue, standing } = study();
  const failed = roll('60');
  play('task.pushOn', { id });
  play('roll.overrule', { id: failed, success: true, remarkable: true });
  expect([task().attempts?.left, fatigue()]).toEqual([4, 6]);
  expect(standing().join()).not.toContain('Pushes on');
});

test('someone who lacks an advanced skill tests Endurance alone, then makes luck rolls', () => {
  const { play, id, mara, roll, task } = study();
  const tests = [{ characterId: mara, skill: 'languages' }];
  expect(refusalOf(() => play('task.roll', { id, tests }))?.code).toBe('test.advancedSkill');
  play('task.roll', { id, tests: [{ ...tests[0], luck: true }], dice: ['25'] });
  roll('02');
  roll('01');
  expect(task()).toMatchObject({ segments: [1], attempts: { allowed: 2, left: 0 } });
});

test('nothing of a secret task reaches the players: rolls, corrections, fatigue, clues or ending', () => {
  const { play, id, roll, task, seen } = study(true);
  roll('60');
  play('task.pushOn', { id });
  play('roll.overrule', { id: roll('90'), success: true, remarkable: true });
  play('task.adjust', { id, amount: 4 });
  expect(task().status).toBe('done');
  expect(seen()).toBe('[][]');
});

test('a task that becomes secret hides its past, and is announced anew when it is made public', () => {
  const { play, roll, task, seen } = study();
  roll('25');
  const hour = roll('45');
  play('task.revise', { ...task(), secret: true });
  play('roll.overrule', { id: hour, success: true, remarkable: true });
  expect(seen()).toBe('[][]');
  play('task.revise', { ...task(), secret: false });
  expect(seen()).toMatch(/"begun".*inside/);
  expect(seen()).not.toMatch(/"rolled"|Provost/);
});
