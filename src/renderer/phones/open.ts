import { openDialog } from '../app/dialogs.svelte';

export function openWhispers(characterId?: number): Promise<void> {
  return openDialog(import('./WhisperDialog.svelte'), { characterId });
}

export function openHandouts(): Promise<void> {
  return openDialog(import('./HandoutDialog.svelte'), {});
}
