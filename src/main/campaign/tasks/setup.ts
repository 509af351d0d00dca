import { z } from 'zod';
import { mostTests, taskKinds, type TaskKind, type TaskSetup } from '@shared/campaign/tasks';
import { failsWith, longText, name, shortText } from '@shared/inputs';
import { inField, refuse } from '@shared/problems';
import { testRequest, type TestRequest } from '@shared/rules/test-request';
import { fewestAttempts, mostAttempts } from '@main/rules/sigil/extended-task';

export const threshold = z.int().min(fewestAttempts).max(mostAttempts);
export const taskTests = z.array(testRequest).max(mostTests);
const goal = z.int().min(1).max(999);

/** What the chances depend on. */
export const taskTerms = z.object({
  kind: z.enum(taskKinds),
  goal,
  threshold: threshold.default(3),
  tests: taskTests.default([]),
});

export const taskSetup = taskTerms.extend({
  name,
  secret: z.boolean().default(false),
  sides: z.tuple([shortText, shortText]).default(['', '']),
  clues: z
    .array(z.object({ at: goal, text: z.string().trim().min(1).max(2000) }))
    .max(50)
    .refine(
      (clues) => new Set(clues.map(({ at, text }) => `${at} ${text}`)).size === clues.length,
      failsWith('task.sameClue'),
    )
    .default([]),
  notes: longText.default(''),
});

/** Beyond these, a bar's segments could not be told apart. */
const highestGoals: Record<TaskKind, number> = {
  extended: 999,
  overTime: 99,
  cooperation: 99,
  joust: 12,
  clock: 24,
};

const testCounts: Record<TaskKind, [fewest: number, most: number]> = {
  extended: [1, 1],
  overTime: [1, 2],
  cooperation: [1, mostTests],
  joust: [2, 2],
  clock: [0, 0],
};

export function checkTests(kind: TaskKind, tests: TestRequest[]): void {
  if (kind === 'joust' && tests.length === 0) return;
  const [fewest, most] = testCounts[kind];
  const people = kind === 'overTime' ? [] : tests.flatMap(({ characterId }) => characterId ?? []);
  inField('tests', () => {
    if (tests.length < fewest) refuse('input.tooFew', { limit: fewest });
    if (tests.length > most) refuse('input.tooMany', { limit: most });
    if (new Set(people).size < people.length) refuse('task.twice');
  });
}

/** A Bone buys one roll its advantage, and not those after it. */
export function withoutBones(tests: TestRequest[]): TestRequest[] {
  return tests.map(({ boneFrom, ...request }) => request);
}

/** Refuses what this kind of task cannot be, and drops what it has no use for. */
export function checkedSetup(setup: TaskSetup): TaskSetup {
  const { kind, goal } = setup;
  const clues = kind === 'overTime' ? setup.clues : [];
  const beyond = clues.findIndex(({ at }) => at > goal);
  if (goal > highestGoals[kind]) inField('goal', () => refuse('input.tooBig', { limit: highestGoals[kind] }));
  if (beyond >= 0) inField(`clues.${beyond}`, () => refuse('task.clueBeyondGoal'));
  checkTests(kind, setup.tests);
  return {
    ...setup,
    tests: withoutBones(setup.tests),
    sides: kind === 'joust' ? setup.sides : ['', ''],
    clues: clues.toSorted((a, b) => a.at - b.at),
  };
}
