import { hasDamageDice } from '@shared/campaign/fights';
import { joined, plainText } from '@shared/journal/description';
import { describe, type Entry } from '@shared/journal/entry';
import { isTest } from '@shared/rules/rolls';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { screen } from '../app/screen.svelte';
import { copyRoll } from '../export/open';
import { correctDamage } from '../rolls/correct-damage';
import { overruleBlow } from '../rolls/corrected';
import { overrules } from '../rolls/overrules';
import { rollPanelText } from '../rolls/words';
import { journalText } from './words';

type MenuItem = Pick<Action, 'label' | 'keys' | 'run'> & { group?: string };

/** What editing an entry starts from. */
export function editableText({ facts }: Entry): string {
  if (facts.about === 'story') return facts.text;
  if (facts.kind === 'rolled') return facts.purpose?.[screen.lang] ?? '';
  // Once reworded, all of it could be made public.
  if (facts.kind === 'table') return facts.text.players;
  const { title, figure, verdict, detail } = describe(facts, screen.lang);
  // Beside a figure, the detail is a working, which may name a secret state.
  return joined([plainText(title), verdict, !figure && detail]);
}

export function toggleStar({ id, starred }: Entry): Promise<unknown> {
  return act('journal.star', { id, starred: !starred });
}

export function toggleSecret({ id, secret }: Entry): Promise<unknown> {
  return act('journal.hide', { id, secret: !secret });
}

function overruleItems({ facts, rollId, struck }: Entry): MenuItem[] {
  if (facts.kind !== 'rolled' || !isTest(facts.outcome) || !rollId || struck) return [];
  const t = journalText[screen.lang];
  return overrules(rollId, facts.outcome).map(({ label, run }) => ({
    label: t.overrule(label),
    group: 'overrule',
    run,
  }));
}

/** A Sigil & Shadow attack is overruled on its rolls. Sum's has no line but this one. */
function blowItems({ id, facts, struck }: Entry): MenuItem[] {
  if (facts.kind !== 'blow' || struck) return [];
  const { blow } = facts;
  const { correct, verdicts } = rollPanelText[screen.lang].blows;
  const overrule = journalText[screen.lang].overrule(verdicts[blow.hit ? 'miss' : 'hit']);
  return [
    ...(hasDamageDice(blow) ? [{ label: correct, keys: ['='], run: () => correctDamage(id) }] : []),
    ...('attack' in blow ? [{ label: overrule, run: () => overruleBlow(id, !blow.hit) }] : []),
  ].map((item) => ({ ...item, group: 'overrule' }));
}

/** The keys work while the entry has the focus. */
export function entryMenu(entry: Entry, own: Record<'edit' | 'remove', () => unknown>): MenuItem[] {
  const t = journalText[screen.lang];
  return [
    { label: entry.facts.kind === 'rolled' ? t.editPurpose : t.edit, keys: ['Enter'], run: own.edit },
    { label: entry.starred ? t.unstar : t.star, keys: ['*'], run: () => toggleStar(entry) },
    { label: entry.secret ? t.reveal : t.hide, keys: ['v'], run: () => toggleSecret(entry) },
    { label: t.copy, keys: ['c'], run: () => copyRoll(entry.id) },
    ...overruleItems(entry),
    ...blowItems(entry),
    { label: t.remove, keys: ['Delete', 'Backspace'], group: 'remove', run: own.remove },
  ];
}
