import type { Scope } from '@shared/exports';
import { openDialog } from '../app/dialogs.svelte';

export function openExport(scope: Scope): Promise<void> {
  return openDialog(import('./ExportDialog.svelte'), { scope });
}

/** Puts one journal entry on the clipboard, as text for Discord. */
export async function copyRoll(entryId: number): Promise<void> {
  const { copyEntry } = await import('./clipboard');
  await copyEntry(entryId);
}
