import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { hopText } from './hop-words';

export function prepareWorld(): Promise<void> {
  return openDialog(import('./NewWorldDialog.svelte'), {});
}

export function actions(): Action[] {
  const t = hopText[screen.lang];
  return [{ id: 'world.prepare', label: t.prepare, group: t.group, run: prepareWorld }];
}
