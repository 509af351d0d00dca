import type { Scope } from '@shared/files/exports';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { notify } from '../app/notices.svelte';
import { screen } from '../app/screen.svelte';
import { exportActionText } from './action-words';
import { copyText } from './clipboard';

export function openExport(scope: Scope): Promise<void> {
  return openDialog(import('./ExportDialog.svelte'), { scope });
}

/** Puts one journal entry on the clipboard, as text for Discord. */
export async function copyRoll(entryId: number): Promise<void> {
  const t = exportActionText[screen.lang];
  const entry = await act('export.entry', { id: entryId, lang: screen.lang });
  if (entry.ok && (await copyText(entry.value.text)))
    notify(entry.value.secret ? t.secretCopied : t.entryCopied);
}
