import type { Note } from '@shared/campaign/notes';
import { isPageKind, type PageKind } from '@shared/campaign/places';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { notes } from '../notes/notes';
import { addNote } from '../notes/tree';
import { worlds } from '../worlds/worlds';

type NewPage = { kind: PageKind; title: string } & Partial<
  Pick<Note, 'text' | 'want' | 'secret' | 'parentId'>
>;

/** A place or a faction is a note on a world, secret unless told. To belong to a faction is to have its title as `faction`. */
export function addPage(db: Db, worldId: number, page: NewPage): Note {
  const owner = { kind: 'world', id: worlds.get(db, worldId).id } as const;
  return addNote(db, { owner, ...page });
}

/** Refuses any other note. */
export function pageAt(db: Db, id: number): Note {
  const note = notes.get(db, id);
  return isPageKind(note.kind) ? note : refuse('page.plainNote', { name: note.title });
}
