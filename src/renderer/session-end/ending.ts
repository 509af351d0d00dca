import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';

/** The recap is drafted once, here: it looks back over the whole campaign, too much to do at each key. */
export async function offerToEnd(id: number): Promise<void> {
  const draft = await act('session.draftRecap', { id, lang: screen.lang });
  if (draft.ok) await openDialog(import('./EndDialog.svelte'), { id, draft: draft.value });
}
