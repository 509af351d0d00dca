import { gameTraits } from '@shared/rules/traits';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { phones } from '../app/phones.svelte';
import { screen } from '../app/screen.svelte';
import { sayChange } from './corrected';
import { openRoll, type Mode } from './panel.svelte';
import { rollPanelText } from './words';

async function swapLatest(): Promise<void> {
  const latest = await act('roll.latest', {});
  if (latest.ok) sayChange(await act('roll.swap', { id: latest.value.id }));
}

/** Real dice are rerolled at the table, so their field takes the focus instead. */
async function rerollLatest(): Promise<void> {
  const latest = await act('roll.latest', {});
  if (!latest.ok) return;
  const { id } = latest.value;
  const fields = [...document.querySelectorAll<HTMLElement>(`[data-reroll="${id}"] input`)];
  const field = fields.find((candidate) => candidate.checkVisibility());
  if (field) field.focus();
  else sayChange(await act('roll.reroll', { id }));
}

export function actions(): Action[] {
  const t = rollPanelText[screen.lang];
  const offers: [Mode, string, string][] = [
    ['single', t.open, 'r'],
    ['opposed', t.openOpposed, 'o'],
    ['party', t.openParty, 'shift+r'],
  ];
  if (phones.table) offers.push(['ask', t.askForRoll, 'shift+d']);
  const panels = offers.map(([mode, label, key]) => ({
    id: `roll.${mode}`,
    label,
    group: t.group,
    keys: [key],
    run: () => {
      openRoll({}, mode);
    },
  }));
  if (!gameTraits[screen.setting.game].bones) return panels;
  return [
    ...panels,
    { group: t.group, id: 'roll.swap', label: t.swapLatest, keys: ['shift+s'], run: swapLatest },
    { group: t.group, id: 'roll.reroll', label: t.rerollLatest, keys: ['shift+o'], run: rerollLatest },
  ];
}
