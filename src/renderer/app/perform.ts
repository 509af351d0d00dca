import type { Reply } from '@shared/bridge';
import { send, settled } from './bridge.svelte';
import { checkAnswers } from './watch';

/** Runs an operation, and resolves once the page shows its effects. */
export async function perform<Value>(name: string, input: unknown): Promise<Reply<Value>> {
  const sent = send<Value>(name, input);
  checkAnswers();
  const reply = await sent;
  await settled();
  return reply;
}
