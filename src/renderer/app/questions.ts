import { roundOperation, type Question, type Reply, type Touched } from '@shared/bridge';
import { bridge, whileBusy } from './bridge.svelte';

interface Round {
  questions: Map<string, Question>;
  replies: Promise<Map<string, Reply | null>>;
}

let open: Round | undefined;

function newRound(): Round {
  const questions = new Map<string, Question>();
  const replies = Promise.resolve().then(async () => {
    open = undefined;
    const reply = (await whileBusy(bridge.call(roundOperation, [...questions.values()]))) as Reply<
      (Reply | null)[]
    >;
    return new Map(
      [...questions.keys()].map((key, index) => [key, reply.ok ? (reply.value[index] ?? null) : reply]),
    );
  });
  return { questions, replies };
}

/**
 * Queries that are asked together are answered together, and each only once. A command's effects
 * then reach the screen in one frame, instead of leaf by leaf. `input` is JSON. Null means that `held` is still good.
 */
export async function answerTo<Answer>(
  name: string,
  input: string,
  held?: Touched,
): Promise<Reply<Answer> | null> {
  const { questions, replies } = (open ??= newRound());
  const key = [name, input, held?.serial].join();
  questions.set(key, {
    name,
    input: JSON.parse(input),
    held: held && { parts: held.parts, serial: held.serial },
  });
  return (await replies).get(key) as Reply<Answer> | null;
}
