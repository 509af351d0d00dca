import type { Character } from '@shared/campaign/characters';
import type { Note } from '@shared/campaign/notes';
import { matches } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { selectIds } from '@main/storage/ids';
import { table } from '@main/storage/table';
import { mostSuggestions } from '../notes/links';
import { characters } from '../roster/characters';
import type { Face } from '../stays/travellers';
import { currentStay } from '../worlds/worlds';
import { factionOf, membersOf } from './factions';
import { pageAt } from './pages';

/** Those who are at a place, or who belong to a faction, by name. */
export function peopleOnPage(db: Db, { id, kind }: Pick<Note, 'id' | 'kind'>): (Face & { dead: boolean })[] {
  const found =
    kind === 'faction'
      ? membersOf(db, id).map((who) => who.id)
      : selectIds(db, 'SELECT characterId AS id FROM presence WHERE noteId = ?', id);
  return db
    .all<Face & { dead: number }>(
      `SELECT id, kind, name, portrait, colour, role, dead FROM character
       WHERE id IN (SELECT value FROM json_each(?)) AND kind <> 'extra' AND NOT archived`,
      JSON.stringify(found),
    )
    .map((who) => ({ ...who, dead: who.dead === 1 }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export const presences = table<{ id: number; noteId: number; characterId: number }>('presence');

/** Someone can be found at several places. Saying so twice changes nothing. */
export function putAt(db: Db, characterId: number, placeId: number): void {
  const [who, place] = [characters.get(db, characterId), pageAt(db, placeId)];
  if (!presences.find(db, 'noteId = ? AND characterId = ?', place.id, who.id))
    presences.insert(db, { noteId: place.id, characterId: who.id });
}

/** Joining a faction is leaving any other. */
export function addToPage(db: Db, who: Character, page: Note): void {
  if (page.kind === 'place') {
    putAt(db, who.id, page.id);
    return;
  }
  const faction = page.title || refuse('page.untitled');
  if (factionOf(db, { ...who, faction })?.id !== page.id)
    refuse('page.otherFaction', { name: who.name, faction });
  characters.update(db, who.id, { faction });
}

export function removeFromPage(db: Db, who: Character, page: Note): void {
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
