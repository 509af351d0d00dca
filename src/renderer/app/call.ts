import { tick } from 'svelte';
import type { Attempt } from '@shared/problems';
import type { Input, Name, Value } from '@main/api';
import { send, settled } from './bridge.svelte';
import { flushDrafts } from './drafts';
import { notifyProblem } from './notices.svelte';
import { checkAnswers } from './watch';

let changingCampaign = false;

/** Fields save themselves as they go, and by then their ids would name things in the next campaign. */
export async function refuseCallsUntilRedrawn(): Promise<void> {
  changingCampaign = true;
  await tick();
  changingCampaign = false;
}

/** Runs an operation, and resolves once the page shows its effects. The caller shows any refusal. */
export async function call<Of extends Name>(name: Of, input: Input<Of>): Promise<Attempt<Value<Of>>> {
  if (changingCampaign) return { ok: false, problem: { code: 'operation.campaignLeft' } };
  // Calls keep their order, so text still being typed is saved first.
  flushDrafts();
  const sent = send<Value<Of>>(name, input);
  checkAnswers();
  const reply = await sent;
  await settled();
  return reply;
}

/** As `call`, for a button or a key: a refusal is shown as a notice. */
export async function act<Of extends Name>(name: Of, input: Input<Of>): Promise<Attempt<Value<Of>>> {
  const reply = await call(name, input);
  if (!reply.ok) notifyProblem(reply.problem);
  return reply;
}
