import { noteKinds, type Note } from '@shared/campaign/notes';
import { act } from '../app/call';
import { goTo, openCharacter } from '../app/places';
import { screen } from '../app/screen.svelte';
import { notesText } from './words';

async function become(id: number, kind: 'character' | 'world'): Promise<void> {
  const reply = await act('note.become', { id, kind });
  if (!reply.ok) return;
  if (kind === 'world') goTo('worlds', reply.value.id);
  else await openCharacter(reply.value.id);
}

export async function putOnTable(noteId: number): Promise<void> {
  goTo('table');
  await act('plan.show', { noteId });
}

/** For a note's menu. A plan, a place or a faction that turns back into a plain note keeps what it had, unseen. */
export function becomingItems({
  id,
  kind: now,
}: Pick<Note, 'id' | 'kind'>): { label: string; group: string; run: () => unknown }[] {
  const t = notesText[screen.lang];
  const kinds = noteKinds.filter((kind) => kind !== now);
  return [
    ...(now === 'plan' ? [{ label: t.putOnTable, run: () => putOnTable(id) }] : []),
    ...kinds.map((kind) => ({ label: t.become[kind], run: () => act('note.update', { id, kind }) })),
    ...(['character', 'world'] as const).map((kind) => ({
      label: t.become[kind],
      run: () => become(id, kind),
    })),
  ].map((item) => ({ ...item, group: 'become' }));
}
