import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { route } from '../app/route.svelte';
import { screen } from '../app/screen.svelte';
import { hopText } from '../worlds/hop-words';

export function enterPastStay(): Promise<void> {
  return openDialog(import('./PastStayDialog.svelte'), {});
}

async function openCurrentStay(): Promise<void> {
  const reply = await act('world.current', {});
  if (reply.ok) route.go('worlds', 'stay', reply.value.stay.id);
}

export function actions(): Action[] {
  const t = hopText[screen.lang];
  return [
    { id: 'world.pastStay', label: t.addPast, group: t.group, run: enterPastStay },
    { id: 'world.currentStay', label: t.openStay, group: t.group, run: openCurrentStay },
  ];
}
