import type { Note } from '@shared/campaign/notes';
import { isPageKind, type PageKind } from '@shared/campaign/places';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { notes } from '../notes/notes';
import { newPlace } from '../notes/tree';
import { characters } from '../roster/characters';
import { worlds } from '../worlds/worlds';

export const presences = table<{ id: number; noteId: number; characterId: number }>('presence');

type NewPage = { kind: PageKind; title: string } & Partial<
  Pick<Note, 'text' | 'want' | 'secret' | 'parentId'>
>;

/** A place or a faction is a note on a world, secret unless told. To belong to a faction is to have its title as `faction`. */
export function addPage(db: Db, worldId: number, { parentId = null, ...page }: NewPage): Note {
  const owner = { kind: 'world', id: worlds.get(db, worldId).id } as const;
  return notes.insert(db, { ...newPlace(db, parentId, owner), ...page });
}

/** Refuses any other note. */
export function pageAt(db: Db, id: number): Note {
  const note = notes.get(db, id);
  return isPageKind(note.kind) ? note : refuse('page.plainNote', { name: note.title });
}

/** Someone can be found at several places. Saying so twice changes nothing. */
export function putAt(db: Db, characterId: number, placeId: number): void {
  const [who, place] = [characters.get(db, characterId), pageAt(db, placeId)];
  if (!presences.find(db, 'noteId = ? AND characterId = ?', place.id, who.id))
    presences.insert(db, { noteId: place.id, characterId: who.id });
}
