import type { Input } from '@main/api';
import { settled } from '../app/bridge.svelte';
import { act } from '../app/call';
import { route } from '../app/route.svelte';

/** Puts the cursor in the title of a note's card, wherever that is in view. */
function focusNote(id: number): void {
  const titles = document.querySelectorAll<HTMLElement>(`[data-note="${id}"] input`);
  [...titles].findLast((title) => title.checkVisibility())?.focus();
}

/** Starts a note where the GM is, or with `open`, on the Notes page. */
export async function createNote(fields: Input<'note.create'>, open = false): Promise<void> {
  const created = await act('note.create', fields);
  if (!created.ok) return;
  if (open) route.go('notes', created.value.id);
  await settled();
  focusNote(created.value.id);
}
