import { roundOperation, type Edition, type Question, type Reply } from '@shared/bridge';
import { withDifference } from '@shared/difference';
import { frozen } from '@shared/frozen';
import { bridge, whileBusy } from './bridge.svelte';

/** The players' window gets each reply whole. */
type Told = Reply | Edition | null;

interface Round {
  questions: Map<string, Question>;
  replies: Promise<Map<string, Told>>;
}

export interface Held<Answer> {
  reply: Reply<Answer>;
  edition: number;
}

let open: Round | undefined;

function newRound(): Round {
  const questions = new Map<string, Question>();
  const replies = Promise.resolve().then(async () => {
    open = undefined;
    const reply = (await whileBusy(bridge.call(roundOperation, [...questions.values()]))) as Reply<Told[]>;
    return new Map(
      [...questions.keys()].map((key, index) => [key, reply.ok ? (reply.value[index] ?? null) : reply]),
    );
  });
  return { questions, replies };
}

/**
 * Queries that are asked together are answered together, and each only once. A command's effects
 * then reach the screen in one frame, instead of leaf by leaf. `input` is JSON. It gives `held` if that is still good.
 */
export async function answerTo<Answer>(
  name: string,
  input: string,
  held?: Held<Answer>,
): Promise<Held<Answer>> {
  const { questions, replies } = (open ??= newRound());
  const edition = held?.edition ?? 0;
  const key = [name, input, edition].join();
  questions.set(key, { name, input: JSON.parse(input), edition });
  const told = (await replies).get(key);
  if (!told) return held as Held<Answer>;
  if ('ok' in told) return { reply: told as Reply<Answer>, edition: 0 };
  // The next difference counts on finding it as it is.
  return {
    reply: frozen(withDifference(held?.reply as Reply<Answer>, told.difference)),
    edition: told.number,
  };
}
