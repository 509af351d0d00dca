import type { Link, LinkKind } from '@shared/notes';
import { matches } from '@shared/text';
import type { Db } from '@main/storage/db';
import { isHidden } from '../sessions/record';
import { currentStay } from '../worlds/worlds';

const names: Record<LinkKind, string> = {
  character: 'SELECT name FROM character WHERE id = ?',
  world: 'SELECT name FROM world WHERE id = ?',
  note: 'SELECT title AS name FROM note WHERE id = ?',
};

/** The link under its target's name of today; null once the target is deleted. */
export function follow(db: Db, link: Link): Link | null {
  const target = db.get<{ name: string }>(names[link.kind], link.id);
  return target ? { ...link, name: target.name || link.name } : null;
}

const unvisited = 'worldId IS NOT NULL AND worldId NOT IN (SELECT worldId FROM stay)';

// Someone who lies in wait in a fight, even one that is only prepared, is known once a public entry names them.
const knownCharacter = `SELECT 1 FROM character WHERE id = ? AND NOT (${unvisited}) AND (
  id NOT IN (SELECT characterId FROM combatant WHERE hidden)
  OR EXISTS (SELECT 1 FROM entry_subject JOIN entry ON entry.id = entryId WHERE characterId = character.id AND NOT secret)
)`;

/**
 * A GM-only note, a world that the travellers have not reached and whatever is in it, or someone hidden.
 * What has been deleted may have been any of these.
 */
export function isSecret(db: Db, { kind, id }: Pick<Link, 'kind' | 'id'>): boolean {
  switch (kind) {
    case 'world':
      return !db.get<object>('SELECT 1 FROM stay WHERE worldId = ?', id);
    case 'character':
      return isHidden(db, id) || !db.get<object>(knownCharacter, id);
    case 'note': {
      const note = db.get<{ characterId: number | null }>(
        `SELECT characterId FROM note WHERE id = ? AND NOT secret AND NOT (${unvisited})`,
        id,
      );
      return (
        !note || (note.characterId !== null && isSecret(db, { kind: 'character', id: note.characterId }))
      );
    }
  }
}

const mostSuggestions = 8;

/** What `@` followed by these letters may mean, the nearest to the Table first. */
export function suggestLinks(db: Db, typed: string): Link[] {
  const candidates = db.all<Link>(
    `SELECT kind, id, name FROM (
       SELECT 'character' AS kind, id, name, iif(coalesce(worldId = ?, true) AND NOT archived, 0, 3) AS distance
       FROM character WHERE kind <> 'extra'
       UNION ALL SELECT 'world', id, name, 1 FROM world
       UNION ALL SELECT 'note', id, title, 2 FROM note WHERE title <> ''
     ) ORDER BY distance, id DESC`,
    currentStay(db).worldId,
  );
  return candidates.filter(({ name }) => matches(name, typed)).slice(0, mostSuggestions);
}
