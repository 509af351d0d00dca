import { minutesIn } from '@shared/campaign/world-time';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { timeText } from './words';

export function openTime(): Promise<void> {
  return openDialog(import('./TimeDialog.svelte'), {});
}

export function passAnHour(): Promise<unknown> {
  return act('time.pass', { minutes: minutesIn.hour });
}

export function actions(): Action[] {
  const t = timeText[screen.lang];
  return [{ id: 'time.set', label: t.set, group: t.group, inMenu: 'play', run: openTime }];
}
