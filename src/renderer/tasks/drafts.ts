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
  const [first, second] = roster.filter((one) => one.kind === 'player' && !one.dead);
  const npc = roster.find((one) => one.kind === 'npc' && !one.dead);
  const testing = (score: string, ...who: ({ id: number } | undefined)[]): TestRequest[] =>
    who.map((one) => ({ ...testFor(one?.id), score }));
  switch (kind) {
    case 'extended':
      return { kind, goal: 40, tests: testing('logic', first) };
    case 'overTime':
      return { kind, goal: 6, tests: testing('reasoning', first) };
    case 'cooperation':
      return { kind, goal: 3, tests: testing('strength', first, second) };
    case 'joust':
      return {
        kind,
        goal: 3,
        tests: testing(screen.setting.game === 'sum' ? 'empathy' : 'willpower', first, npc),
      };
    case 'clock':
      return { kind, goal: 6, tests: [] };
  }
}
