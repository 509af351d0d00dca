import type { Label } from '@shared/lang';
import { rulesText } from '@shared/messages/rules';
import type { Attempt } from '@shared/problems';
import type { RuleList, RulePath, RuleSection } from '@shared/rule-sections';
import { act, call } from '../app/call';
import { deliver } from '../app/deliver';
import { base64Of, pickFile } from '../app/files';
import { notify, notifyProblem } from '../app/notices.svelte';
import { screen } from '../app/screen.svelte';
import { fitsLimit } from '../import/limit';

/** For a field that shows its own refusal: being next to it, the message need not name it. */
export async function editRule(path: RulePath, value: unknown): Promise<Attempt<unknown>> {
  const reply = await call('rules.edit', { path, value });
  return reply.ok ? reply : { ok: false, problem: { ...reply.problem, field: undefined } };
}

export async function setRule(path: RulePath, value: unknown): Promise<void> {
  const reply = await editRule(path, value);
  if (!reply.ok) notifyProblem(reply.problem);
}

function report(reply: Attempt<{ retired: Label[] }>, done = ''): void {
  if (!reply.ok) return;
  const names = reply.value.retired.map((name) => name[screen.lang]);
  const text = names.length > 0 ? `${done} ${rulesText[screen.lang].putAside(names)}`.trim() : done;
  if (text) notify(text);
}

export async function removeRule(list: RuleList, id: string): Promise<void> {
  report(await act('rules.remove', { list, id }));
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
