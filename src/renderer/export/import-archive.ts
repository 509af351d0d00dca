import { openDialog } from '../app/dialogs.svelte';
import { pickFile } from '../app/files';
import { notifyProblem } from '../app/notices.svelte';

/** What the bridge carries in one call, with room for its escapes. */
const largestInMegabytes = 200;

/** Asks for the JSON export of a whole campaign, and opens it as a new one. */
export async function importArchive(): Promise<void> {
  const file = await pickFile('.json,application/json');
  if (!file) return;
  if (file.size > largestInMegabytes * 2 ** 20) {
    notifyProblem({ code: 'archive.tooBig', details: { limit: largestInMegabytes } });
    return;
  }
  await openDialog(import('../safety/ImportingDialog.svelte'), { file });
}
