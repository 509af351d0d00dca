import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { phones } from '../app/phones.svelte';
import { screen } from '../app/screen.svelte';
import { phoneActionText } from './action-words';
import { openHandouts, openWhispers } from './open';

export function actions(): Action[] {
  const t = phoneActionText[screen.lang];
  const [request] = phones.table?.requests ?? [];
  const whileOpen = [
    {
      id: 'phones.accept',
      label: t.accept,
      keys: ['shift+y'],
      disabled: !request,
      run: () => request && act('phones.accept', request),
    },
    { id: 'phones.whisper', label: t.whisper, keys: ['shift+u'], run: () => openWhispers() },
    { id: 'phones.handOut', label: t.handOut, run: openHandouts },
    { id: 'phones.close', label: t.close, run: () => act('phones.close', {}) },
  ];
  return [
    {
      id: 'phones.show',
      label: t.show,
      keys: ['shift+q'],
      inMenu: 'play' as const,
      run: () => openDialog(import('./PhonesDialog.svelte'), {}),
    },
    ...(phones.table ? whileOpen : []),
  ].map((action) => ({ ...action, group: t.group }));
}
