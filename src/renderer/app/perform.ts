import type { Reply } from '@shared/bridge';
import { send, settled } from './bridge.svelte';
import { notify } from './notices.svelte';
import { route } from './route.svelte';
import { screen } from './screen.svelte';
import { checkAnswers } from './watch';

export function remarksOf(reply: Reply): string[] {
  return (reply.ok && reply.remarks?.map((remark) => remark[screen.lang])) || [];
}

/** Runs an operation, and resolves once the page shows its effects. */
export async function perform<Value>(name: string, input: unknown): Promise<Reply<Value>> {
  // Only play starts a session, and play is at the Table.
  const sent = send<Value>(name, route.page === 'table' ? input : { ...(input as object), preparing: true });
  checkAnswers();
  const reply = await sent;
  await settled();
  const remarks = remarksOf(reply);
  if (remarks.length > 0) notify(remarks.join(' '));
  return reply;
}
