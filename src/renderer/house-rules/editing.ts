import type { Reply } from '@shared/bridge';
import type { Label } from '@shared/language/lang';
import type { RuleList, RulePath, RuleSection } from '@shared/rules/rule-sections';
import { act, call } from '../app/call';
import { deleteAndSay } from '../app/deleting';
import { drafts } from '../app/drafts/drafts';
import { slot, type Slot } from '../app/drafts/slots';
import { deliver } from '../app/files/deliver';
import { fitsLimit } from '../app/files/limit';
import { base64Of, pickFile } from '../app/files/pick';
import { notify, notifyProblem } from '../app/notices.svelte';
import { remarksOf } from '../app/perform';
import { screen } from '../app/screen.svelte';
import { rulesText } from './words';

export function ruleAt(path: RulePath): Slot<unknown> {
  return { ...slot('rules.edit', { path }, 'value'), unnamed: true };
}

/** Gives a rule more levels or effects, or fewer. */
export async function setList(path: RulePath, value: unknown[]): Promise<void> {
  const reply = await call('rules.edit', { path, value });
  if (reply.ok) drafts.linesMoved();
  else notifyProblem({ ...reply.problem, field: undefined });
}

function report(reply: Reply<{ retired: Label[] }>, done = ''): void {
  if (!reply.ok) return;
  const names = reply.value.retired.map((name) => name[screen.lang]);
  const putAside = names.length > 0 && rulesText[screen.lang].putAside(names);
  const text = [done, putAside, ...remarksOf(reply)].filter(Boolean).join(' ');
  if (text) notify(text);
}

export async function removeRule(list: RuleList, id: string, named: string): Promise<void> {
  report(await deleteAndSay('rules.remove', { list, id }, named));
}

export async function resetRules(section?: RuleSection): Promise<void> {
  report(await act('rules.reset', { section }), rulesText[screen.lang].wasReset);
}

export async function saveRules(): Promise<void> {
  const reply = await act('rules.save', {});
  if (reply.ok) deliver(reply.value);
}

export async function loadRules(base64: string): Promise<void> {
  report(await act('rules.load', { base64 }), rulesText[screen.lang].loaded);
}

export async function chooseRules(): Promise<void> {
  const file = await pickFile('.json');
  if (file && (await fitsLimit(file, 'rules'))) await loadRules(await base64Of(file));
}
