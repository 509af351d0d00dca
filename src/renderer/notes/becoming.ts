import type { Note } from '@shared/campaign/notes';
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

/** For a note's menu. */
export function becomingItems({
  id,
}: Pick<Note, 'id'>): { label: string; group: string; run: () => unknown }[] {
  return (['character', 'world'] as const).map((kind) => ({
    label: notesText[screen.lang].become[kind],
    group: 'become',
    run: () => become(id, kind),
  }));
}
