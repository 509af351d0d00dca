import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { hopText } from '../worlds/hop-words';

export function openHop(toward?: { id: number; name: string }): Promise<void> {
  return openDialog(import('./HopDialog.svelte'), { toward });
}

export function actions(): Action[] {
  const t = hopText[screen.lang];
  return [{ id: 'world.hop', label: t.hop, group: t.group, keys: ['shift+w'], run: () => openHop() }];
}
