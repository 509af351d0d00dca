import { rollPanelText } from '@shared/messages/roll-panel';
import type { Action } from '../app/actions.svelte';
import { screen } from '../app/screen.svelte';
import { openRoll, type Mode } from './panel.svelte';

export function actions(): Action[] {
  const t = rollPanelText[screen.lang];
  const offers: [Mode, string, string][] = [
    ['single', t.open, 'r'],
    ['opposed', t.openOpposed, 'o'],
    ['party', t.openParty, 'shift+r'],
  ];
  return offers.map(([mode, label, key]) => ({
    id: `roll.${mode}`,
    label,
    group: t.group,
    keys: [key],
    run: () => {
      openRoll({}, mode);
    },
  }));
}
