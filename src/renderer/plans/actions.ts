import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { plansText } from './words';
import { createPlan } from './writing.svelte';

export function openKnown(): Promise<void> {
  return openDialog(import('./KnownDialog.svelte'), {});
}

export function actions(): Action[] {
  const t = plansText[screen.lang];
  return [
    { id: 'plan.create', label: t.create, group: t.title, run: createPlan },
    { id: 'known.open', label: t.known, group: t.title, keys: ['shift+k'], run: openKnown },
  ];
}
