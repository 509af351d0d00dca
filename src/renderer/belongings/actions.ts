import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { belongingsText } from './words';

/** The party's and each player character's, after those of `firstId`. */
export function openBelongings(firstId?: number): Promise<void> {
  return openDialog(import('./BelongingsDialog.svelte'), { firstId });
}

export function actions(): Action[] {
  const { title, party } = belongingsText[screen.lang];
  return [
    {
      id: 'belongings.open',
      label: title,
      group: party,
      keys: ['$'],
      inMenu: 'play',
      run: () => openBelongings(),
    },
  ];
}
