import { tick } from 'svelte';
import type { Reply } from '@shared/bridge';
import type { Input, Name, Value } from '@main/api';
import { drafts } from './drafts/drafts';
import { notifyProblem } from './notices.svelte';
import { perform } from './perform';

/** Given twice in a row, these are meant twice. */
const repeating = new Set<Name>([
  'history.undo',
  'history.redo',
  'fight.advance',
  'fight.back',
  'sum.declare',
  'sum.exchange',
  'health.damage',
  'health.heal',
  'bones.spend',
  'bones.give',
  'task.adjust',
  'invention.redraw',
  'ledger.buy',
  'ledger.refund',
  'time.pass',
]);

/** After these, a line of a sheet or of the rules may be at another place in its list. */
const movingLines = new Set<Name>([
  'history.undo',
  'history.redo',
  'history.jump',
  'hop.make',
  'sheet.removeLine',
  'gear.give',
  'gear.remove',
  'ledger.delete',
  'rules.remove',
  'rules.swap',
  'rules.reset',
  'rules.load',
]);

let changingCampaign = false;
/** The latest call, until the page shows its outcome. */
let underWay: { asked: string; reply: Promise<Reply> } | undefined;

/** Some fields act as they are removed, and by then their ids would name things in the next campaign. */
export async function refuseCallsUntilRedrawn(): Promise<void> {
  changingCampaign = true;
  await tick();
  changingCampaign = false;
}

/**
 * Runs an operation, and resolves once the page shows its effects. The caller shows any refusal.
 * Asked again before then, it runs only once, unless it `repeats`.
 */
export async function call<Of extends Name>(
  name: Of,
  input: Input<Of>,
  repeats = repeating.has(name),
): Promise<Reply<Value<Of>>> {
  if (changingCampaign) return { ok: false, problem: { code: 'operation.campaignLeft' } };
  // Calls keep their order, so text still being typed is saved first.
  drafts.flush();
  const asked = JSON.stringify([name, input]);
  if (repeats || underWay?.asked !== asked) underWay = { asked, reply: perform(name, input) };
  const awaited = underWay;
  const reply = (await awaited.reply) as Reply<Value<Of>>;
  if (underWay === awaited) underWay = undefined;
  if (reply.ok && movingLines.has(name)) drafts.linesMoved();
  return reply;
}

/** As `call`, for a button or a key: a refusal is shown as a notice. */
export async function act<Of extends Name>(name: Of, input: Input<Of>): Promise<Reply<Value<Of>>> {
  const reply = await call(name, input);
  if (!reply.ok) notifyProblem(reply.problem);
  return reply;
}
