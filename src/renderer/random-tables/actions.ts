import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { tablesText } from './words';

export function openOracle(): Promise<void> {
  return openDialog(import('./OracleDialog.svelte'), {});
}

export function actions(): Action[] {
  const t = tablesText[screen.lang];
  return [{ id: 'oracle.open', label: t.openOracle, group: t.group, keys: ['q'], run: openOracle }];
}
