import type { Reply } from '@shared/bridge';
import { send, settled } from './bridge.svelte';
import { notify } from './notices.svelte';
import { screen } from './screen.svelte';
import { checkAnswers } from './watch';

export function remarksOf(reply: Reply): string[] {
  return (reply.ok && reply.remarks?.map((remark) => remark[screen.lang])) || [];
}

/** Runs an operation, and resolves once the page shows its effects. */
export async function perform<Value>(name: string, input: unknown): Promise<Reply<Value>> {
  const sent = send<Value>(name, input);
  checkAnswers();
  const reply = await sent;
  await settled();
  const remarks = remarksOf(reply);
  if (remarks.length > 0) notify(remarks.join(' '));
  return reply;
}
