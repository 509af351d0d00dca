import { openDialog } from '../app/dialogs.svelte';

export function correctDamage(entryId: number): Promise<void> {
  return openDialog(import('./DamageDialog.svelte'), { entryId });
}
