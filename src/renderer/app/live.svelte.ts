import { untrack } from 'svelte';
import { shareEqual } from '@shared/difference';
import type { Problem } from '@shared/problems';
import type { Input, Name, Value } from '@main/api';
import { watch } from './watch';

export interface Live<Answer> {
  /** Undefined until the first answer. It keeps the last one while the next is on its way. */
  readonly current: Answer | undefined;
  /** Why the latest question was refused. */
  readonly problem: Problem | null;
}

/** As `live`, for an operation that is not in the GM's map. */
export function liveAnswer<Answer>(name: string, input: () => unknown): Live<Answer> {
  let current = $state.raw<Answer>();
  let problem = $state.raw<Problem | null>(null);
  // As text, so that an equal input asks nothing again.
  const asked = $derived(JSON.stringify(input()));

  $effect(() => {
    const question = asked;
    if (question === 'null') {
      current = undefined;
      problem = null;
      return undefined;
    }
    return untrack(() =>
      watch<Answer>(name, question, (reply) => {
        problem = reply.ok ? null : reply.problem;
        if (reply.ok) current = shareEqual(current, reply.value);
      }),
    );
  });

  return {
    get current() {
      return current;
    },
    get problem() {
      return problem;
    },
  };
}

/**
 * A query's answer, kept fresh for as long as the component lives: it is asked again when its input
 * changes, or when a command changes something that it read. A null input asks nothing.
 */
export function live<Of extends Name>(name: Of, input?: () => Input<Of> | null): Live<Value<Of>> {
  return liveAnswer(name, input ?? (() => ({})));
}
