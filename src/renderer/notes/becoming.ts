import type { Note } from '@shared/campaign/notes';
import { isPageKind, pageKinds } from '@shared/campaign/places';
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

/** For a note's menu. A place or a faction that turns back into a plain note keeps what it had, unseen. */
export function becomingItems({
  id,
  kind: now,
}: Pick<Note, 'id' | 'kind'>): { label: string; group: string; run: () => unknown }[] {
  const t = notesText[screen.lang];
  const kinds = isPageKind(now)
    ? ([...pageKinds, 'note'] as const).filter((kind) => kind !== now)
    : pageKinds;
  return [
    ...kinds.map((kind) => ({ label: t.become[kind], run: () => act('note.update', { id, kind }) })),
    ...(['character', 'world'] as const).map((kind) => ({
      label: t.become[kind],
      run: () => become(id, kind),
    })),
  ].map((item) => ({ ...item, group: 'become' }));
}
