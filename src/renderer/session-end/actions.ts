import { sessionText } from '@shared/messages/sessions';
import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';

export function enterPastSession(): Promise<void> {
  return openDialog(import('./PastSessionDialog.svelte'), {});
}

export function actions(): Action[] {
  const t = sessionText[screen.lang];
  return [{ id: 'session.addPast', label: t.addPast, group: t.title, run: enterPastSession }];
}
