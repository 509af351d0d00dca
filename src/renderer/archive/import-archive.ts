import { openDialog } from '../app/dialogs.svelte';
import { pickFile } from '../app/files/pick';

/** Asks for the JSON export of a whole campaign, and opens it as a new one. */
export async function importArchive(): Promise<void> {
  const file = await pickFile('.json,application/json');
  if (file) await openDialog(import('./ImportingDialog.svelte'), { file });
}
