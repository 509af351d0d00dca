import { shellText } from '@shared/messages/shell';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { deliver } from '../app/files/deliver';
import { screen } from '../app/screen.svelte';
import { safetyText } from './words';

export function openBackups(): Promise<void> {
  return openDialog(import('./BackupsDialog.svelte'), {});
}

async function saveCopy(): Promise<void> {
  const reply = await act('file.saveCopy', {});
  if (reply.ok) deliver(reply.value);
}

export function actions(): Action[] {
  const t = safetyText[screen.lang];
  const inMenu = { group: shellText[screen.lang].campaign, inMenu: 'file' } as const;
  return [
    {
      ...inMenu,
      id: 'history.open',
      label: t.history,
      keys: ['shift+z'],
      run: () => openDialog(import('./HistoryDialog.svelte'), {}),
    },
    { ...inMenu, id: 'backups.open', label: t.backups, run: openBackups },
    { ...inMenu, id: 'campaign.saveCopy', label: t.saveCopy, keys: ['mod+shift+s'], run: saveCopy },
  ];
}
