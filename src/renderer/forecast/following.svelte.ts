import { outdates, type Reply } from '@shared/bridge';
import type { Problem } from '@shared/problems';
import type { Input, Value } from '@main/api';
import { bridge, settled } from '../app/bridge.svelte';
import { screen } from '../app/screen.svelte';
import type { WhichFight } from './open';

type Name = 'forecast.get' | 'forecast.tune';
type Answer<Of extends Name> = Extract<Value<Of>, { problem: null }>;
export type Foreseen = Answer<'forecast.get'>;

export interface Following<Shown> {
  /** The last answer stays while the next is on its way. */
  readonly current: Shown | undefined;
  readonly problem: Problem | null;
  /** The fight may have changed since that answer. */
  readonly stale: boolean;
}

/** In milliseconds. While keys follow each other faster than this, no long work is begun. */
const lull = 300;

function sleep(time: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, time));
}

/** Once a key's effects are painted. In a hidden window, once it is seen again. */
async function afterFrame(): Promise<void> {
  await settled();
  await new Promise(requestAnimationFrame);
  await sleep(0);
}

/**
 * As `live`, but outside the round of questions that a key waits for. Each of `inputs` is asked in turn, a lull
 * apart, and `better` chooses between the answer that is shown and the one that has come.
 */
function follow<Of extends Name>(
  name: Of,
  inputs: () => Input<Of>[],
  better: (shown: Answer<Of>, next: Answer<Of>) => Answer<Of> = (_, next) => next,
): Following<Answer<Of>> {
  let current = $state.raw<Answer<Of>>();
  let problem = $state.raw<Problem | null>(null);
  let stale = $state(true);
  const asked = $derived(JSON.stringify(inputs()));
  const tactics = $derived(screen.workspace?.tactics);

  $effect(() => {
    const questions = JSON.parse(asked) as unknown[];
    let turn = 0;
    /** Null until an answer says what it read. */
    let parts: string[] | null = null;

    async function refresh(): Promise<void> {
      const mine = ++turn;
      [parts, stale] = [null, true];
      for (const [index, input] of questions.entries()) {
        await (index === 0 ? afterFrame() : sleep(lull));
        if (mine !== turn) return;
        const reply = (await bridge.call(name, input)) as Reply<Value<Name>>;
        if (mine !== turn) return;
        if (reply.ok) parts = reply.value.parts;
        problem = reply.ok ? reply.value.problem : reply.problem;
        const answer = reply.ok && !problem ? (reply.value as Answer<Of>) : undefined;
        current = current && answer ? better(current, answer) : answer;
        if (!answer) break;
      }
      stale = false;
    }

    // The tactics are a preference, and so no part of the question.
    if (questions.length === 0 || !tactics) return undefined;
    void refresh();
    const unsubscribe = bridge.subscribe((push) => {
      if (push.type === 'changed' && (!parts || outdates(push, { parts }))) void refresh();
    });
    return () => {
      turn++;
      unsubscribe();
    };
  });

  return {
    get current() {
      return current;
    },
    get problem() {
      return problem;
    },
    get stale() {
      return stale;
    },
  };
}

/** A rough figure that says nothing new would only make the line flicker. */
function steadier(shown: Foreseen, next: Foreseen): Foreseen {
  const [was, now] = [shown.forecast, next.forecast];
  const chances = (['win', 'loss', 'someoneDown'] as const).every(
    (of) => Math.abs(was[of] - now[of]) <= now.margin,
  );
  const alike = chances && Math.abs(was.rounds - now.rounds) < 0.5;
  return !next.final && shown.final && alike ? { ...shown, premises: next.premises } : next;
}

export function followForecast(which: () => WhichFight): Following<Foreseen> {
  return follow('forecast.get', () => [true, false].map((rough) => ({ ...which(), rough })), steadier);
}

/** A null input asks nothing. */
export function followTuning(input: () => Input<'forecast.tune'> | null): Following<Answer<'forecast.tune'>> {
  return follow('forecast.tune', () => [input() ?? []].flat());
}
