import type { TaskKind, TaskSetup } from '@shared/campaign/tasks';
import type { TestRequest } from '@shared/rules/test-request';
import type { Value } from '@main/api';
import { screen } from '../app/screen.svelte';

export function testFor(characterId: number | undefined): TestRequest {
  return { characterId, base: characterId ? undefined : 50 };
}

export function namesIn(tests: TestRequest[], roster: Value<'roster.atHand'>): string[] {
  return tests.map(({ characterId }) => roster.find(({ id }) => id === characterId)?.name ?? '');
}

/** A side that the GM has not named goes by the name of whoever rolls for it. */
export function sidesWith([first, second]: [string, string], names: string[]): [string, string] {
  return [first || (names[0] ?? ''), second || (names[1] ?? '')];
}

/** What the editor offers for each kind, before the GM changes anything. */
export function offeredTerms(
  kind: TaskKind,
  roster: Value<'roster.atHand'>,
): Pick<TaskSetup, 'kind' | 'goal' | 'tests'> {
  const { goal, score, rolledBy } = screen.setting[screen.setting.game].taskOffers[kind];
  const free = Object.groupBy(
    roster.filter(({ dead }) => !dead),
    (one) => one.kind,
  );
  return { kind, goal, tests: rolledBy.map((who) => ({ ...testFor(free[who]?.shift()?.id), score })) };
}

/** What the editor saves, and so what its odds are for. A clue beyond the goal says that there is more to find. */
export function finishedSetup(setup: TaskSetup): TaskSetup {
  const clues = setup.kind === 'overTime' ? setup.clues.filter(({ text }) => text.trim()) : [];
  return { ...setup, clues, goal: Math.max(setup.goal, ...clues.map(({ at }) => at)) };
}
