import { hopText } from '@shared/messages/hop';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { route } from '../app/route.svelte';
import { screen } from '../app/screen.svelte';

export function openHop(toward?: { id: number; name: string }): Promise<void> {
  return openDialog(import('./HopDialog.svelte'), { toward });
}

export function prepareWorld(): Promise<void> {
  return openDialog(import('./NewWorldDialog.svelte'), {});
}

export function enterPastStay(): Promise<void> {
  return openDialog(import('./PastStayDialog.svelte'), {});
}

async function openCurrentStay(): Promise<void> {
  const reply = await act('world.current', {});
  if (reply.ok) route.go('worlds', 'stay', reply.value.stay.id);
}

export function actions(): Action[] {
  const t = hopText[screen.lang];
  const { group } = t;
  return [
    { id: 'world.hop', label: t.hop, group, keys: ['shift+w'], run: () => openHop() },
    { id: 'world.prepare', label: t.prepare, group, run: prepareWorld },
    { id: 'world.pastStay', label: t.addPast, group, run: enterPastStay },
    { id: 'world.currentStay', label: t.openStay, group, run: openCurrentStay },
  ];
}
