import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';

/** The recap is drafted once, here: it looks back over the whole campaign, too much to do at each key. */
export async function offerToEnd(id: number): Promise<void> {
  const offer = await act('session.offerRecap', { id, lang: screen.lang });
  if (offer.ok) await openDialog(import('./EndDialog.svelte'), { id, offer: offer.value });
}
