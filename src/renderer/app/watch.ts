import { everything, type Change, type Reply } from '@shared/bridge';
import { bridge, track } from './bridge.svelte';
import { answerTo } from './questions';

function outdates({ parts, serial = Infinity }: Change, reply: Reply): boolean {
  if (!reply.ok) return true;
  return (
    serial > (reply.serial ?? 0) && parts.some((part) => part === everything || reply.parts.includes(part))
  );
}

const watchers = new Set<(change: Change, expected?: 'expected') => void>();

bridge.subscribe((push) => {
  if (push.type === 'changed') for (const hear of watchers) hear(push);
});

/**
 * Asks again, right behind a command, whatever read the parts that it is likely to change. That saves
 * the screen a round trip; a wrong guess is put right when the change itself is announced.
 */
export function anticipate(parts: string[]): void {
  if (parts.length > 0) for (const hear of watchers) hear({ type: 'changed', parts }, 'expected');
}

/** Gives `show` a query's answer, and a new one after each change to what it read. Call the result to stop. */
export function watch<Answer>(
  name: string,
  question: string,
  show: (reply: Reply<Answer>) => void,
): () => void {
  /** Null while a question is on its way, and the changes heard meanwhile wait for its answer. */
  let shown: Reply<Answer> | null = null;
  const meanwhile: Change[] = [];

  async function ask(): Promise<void> {
    shown = null;
    const reply = await answerTo<Answer>(name, question);
    if (!watchers.has(hear)) return;
    if (meanwhile.splice(0).some((change) => outdates(change, reply))) return ask();
    shown = reply;
    show(reply);
  }

  function hear(change: Change, expected?: 'expected'): void {
    if (shown && outdates(change, shown)) track(ask());
    else if (!shown && !expected) meanwhile.push(change);
  }

  watchers.add(hear);
  track(ask());
  return () => watchers.delete(hear);
}
