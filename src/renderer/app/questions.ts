import type { Reply } from '@shared/bridge';
import { send } from './bridge.svelte';

interface Round {
  replies: Map<string, Promise<Reply>>;
  answered: Promise<unknown>;
}

let open: Round | undefined;

function newRound(): Round {
  const replies = new Map<string, Promise<Reply>>();
  const answered = Promise.resolve().then(() => {
    open = undefined;
    return Promise.all(replies.values());
  });
  return { replies, answered };
}

/**
 * Queries that are asked together are answered together, and each only once. A command's effects
 * then reach the screen in one frame, instead of leaf by leaf. `question` is the input, as JSON.
 */
export async function answerTo<Answer>(name: string, question: string): Promise<Reply<Answer>> {
  const { replies, answered } = (open ??= newRound());
  const key = name + question;
  const reply = replies.get(key) ?? send(name, JSON.parse(question));
  replies.set(key, reply);
  await answered;
  return reply as Promise<Reply<Answer>>;
}
