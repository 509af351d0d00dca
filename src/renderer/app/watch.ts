import { outdates, type Change, type Reply } from '@shared/bridge';
import { bridge, track } from './bridge.svelte';
import { answerTo, type Held } from './questions';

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
  let held: Held<Answer> | undefined;
  let shown: Reply<Answer> | undefined;
  /** The changes heard while a question is on its way, which wait for its answer. Null when none is. */
  let meanwhile: Change[] | null = null;
  const isStale = (reply: Reply, change: Change): boolean => !reply.ok || outdates(change, reply);

  async function ask(): Promise<void> {
    const heard: Change[] = (meanwhile = []);
    held = await answerTo(name, input, held);
    const { reply } = held;
    if (!watchers.has(watcher)) return;
    if (heard.some((change) => isStale(reply, change))) return ask();
    meanwhile = null;
    if (reply !== shown) show((shown = reply));
  }

  const watcher: Watcher = {
    hear(change) {
      if (meanwhile) meanwhile.push(change);
      else if (shown && isStale(shown, change)) track(ask());
    },
    check() {
      if (!meanwhile && shown?.ok) track(ask());
    },
  };

  watchers.add(watcher);
  track(ask());
  return () => watchers.delete(watcher);
}
