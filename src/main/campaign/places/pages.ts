import type { Character } from '@shared/campaign/characters';
import type { Note } from '@shared/campaign/notes';
import { isPageKind, type PageKind } from '@shared/campaign/places';
import { matches } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { mostSuggestions } from '../notes/links';
import { notes } from '../notes/notes';
import { addNote } from '../notes/tree';
import { characters } from '../roster/characters';
import { currentStay, worlds } from '../worlds/worlds';
import { factionOf } from './factions';

export const presences = table<{ id: number; noteId: number; characterId: number }>('presence');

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

/** Someone can be found at several places. Saying so twice changes nothing. */
export function putAt(db: Db, characterId: number, placeId: number): void {
  const [who, place] = [characters.get(db, characterId), pageAt(db, placeId)];
  if (!presences.find(db, 'noteId = ? AND characterId = ?', place.id, who.id))
    presences.insert(db, { noteId: place.id, characterId: who.id });
}

/** Joining a faction is leaving any other. */
export function join(db: Db, who: Character, page: Note): void {
  if (page.kind === 'place') {
    putAt(db, who.id, page.id);
    return;
  }
  const faction = page.title || refuse('page.untitled');
  if (factionOf(db, { ...who, faction })?.id !== page.id)
    refuse('page.otherFaction', { name: who.name, faction });
  characters.update(db, who.id, { faction });
}

export function part(db: Db, who: Character, page: Note): void {
  if (page.kind === 'place')
    db.run('DELETE FROM presence WHERE noteId = ? AND characterId = ?', page.id, who.id);
  else if (factionOf(db, who)?.id === page.id) characters.update(db, who.id, { faction: '' });
}

type Suggested = Pick<Character, 'id' | 'name' | 'role' | 'faction'>;

/** Among those of the page's world, then the travellers. */
export function suggestPeople(db: Db, noteId: number, typed: string): Suggested[] {
  const page = db.get<Pick<Note, 'worldId'>>('SELECT worldId FROM note WHERE id = ?', noteId);
  return db
    .all<Suggested>(
      `SELECT id, name, role, faction FROM character
       WHERE coalesce(worldId = ?, true) AND kind <> 'extra' AND NOT archived ORDER BY worldId IS NULL, name`,
      page?.worldId ?? currentStay(db).worldId,
    )
    .filter(({ name }) => matches(name, typed))
    .slice(0, mostSuggestions);
}
