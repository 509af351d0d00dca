import { outdates, type Change, type Reply } from '@shared/bridge';
import { bridge, track } from './bridge.svelte';
import { answerTo } from './questions';

interface Watcher {
  hear: (change: Change) => void;
  check: () => void;
}

const watchers = new Set<Watcher>();

bridge.subscribe((push) => {
  if (push.type === 'changed') for (const { hear } of watchers) hear(push);
});

/** Right behind a command, asks for every answer that it outdates. That saves the screen a round trip. */
export function checkAnswers(): void {
  for (const { check } of watchers) check();
}

/** Gives `show` a query's answer, and a new one after each change to what it read. Call the result to stop. */
export function watch<Answer>(name: string, input: string, show: (reply: Reply<Answer>) => void): () => void {
  /** Null while a question is on its way, and the changes heard meanwhile wait for its answer. */
  let shown: Reply<Answer> | null = null;
  const meanwhile: Change[] = [];
  const isStale = (reply: Reply, change: Change): boolean => !reply.ok || outdates(change, reply);

  async function ask(held?: Reply<Answer> & { ok: true }): Promise<void> {
    shown = null;
    const reply = (await answerTo<Answer>(name, input, held)) ?? held;
    if (!watchers.has(watcher)) return;
    if (!reply || meanwhile.splice(0).some((change) => isStale(reply, change))) return ask();
    shown = reply;
    if (reply !== held) show(reply);
  }

  const watcher: Watcher = {
    hear(change) {
      if (!shown) meanwhile.push(change);
      else if (isStale(shown, change)) track(ask());
    },
    check() {
      if (shown?.ok) track(ask(shown));
    },
  };

  watchers.add(watcher);
  track(ask());
  return () => watchers.delete(watcher);
}
