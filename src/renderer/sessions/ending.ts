import { openDialog } from '../app/dialogs.svelte';

export function offerToEnd(id: number): Promise<void> {
  return openDialog(import('./EndDialog.svelte'), { id });
}
