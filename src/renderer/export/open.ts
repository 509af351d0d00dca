import type { Scope } from '@shared/files/exports';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { notify } from '../app/notices.svelte';
import { screen } from '../app/screen.svelte';
import { copyText } from './clipboard';
import { exportText } from './words';

export function openExport(scope: Scope): Promise<void> {
  return openDialog(import('./ExportDialog.svelte'), { scope });
}

/** Puts one journal entry on the clipboard, as text for Discord. */
export async function copyRoll(entryId: number): Promise<void> {
  const t = exportText[screen.lang];
  const entry = await act('export.entry', { id: entryId, lang: screen.lang });
  if (entry.ok && (await copyText(entry.value.text)))
    notify(entry.value.secret ? t.secretCopied : t.entryCopied);
}
