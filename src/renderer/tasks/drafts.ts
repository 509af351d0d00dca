import type { TaskKind, TaskSetup } from '@shared/tasks';
import type { TestRequest } from '@shared/test-request';
import type { Value } from '@main/api';
import { screen } from '../app/screen.svelte';

export function testFor(characterId: number | undefined): TestRequest {
  return { characterId, base: characterId ? undefined : 50 };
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
      return { kind, goal: 100, tests: testing('logic', first) };
    case 'overTime':
      return { kind, goal: 8, tests: testing('reasoning', first) };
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
