import { exportText } from '@shared/messages/export';
import { whileBusy } from '../app/bridge.svelte';
import { act } from '../app/call';
import { pickFile } from '../app/files';
import { notify, notifyProblem } from '../app/notices.svelte';
import { screen } from '../app/screen.svelte';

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
  const path = await act('campaign.importArchive', { text: await whileBusy(file.text()) });
  if (path.ok) notify(exportText[screen.lang].imported(path.value));
}
