import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { goTo } from '../app/places';
import { screen } from '../app/screen.svelte';

interface Writing {
  noteId: number;
  /** Where the cursor goes: under a line of the text, or in the title. */
  at?: number | 'title';
}

/** The plan that is being written in the Table's middle leaf. It need not be the one that is being played. */
export const writing = $state<{ plan: Writing | null }>({ plan: null });

export function writePlan(noteId: number, at?: Writing['at']): void {
  goTo('table');
  writing.plan = { noteId, at };
}

export async function createPlan(): Promise<void> {
  const made = await act('plan.create', { lang: screen.lang });
  if (made.ok) writePlan(made.value.id, 'title');
}

export function printPlan(noteId: number): Promise<void> {
  return openDialog(import('./PrintDialog.svelte'), { noteId });
}
