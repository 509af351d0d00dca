import type { Link, LinkKind } from '@shared/campaign/notes';
import { matches } from '@shared/language/text';
import type { Db } from '@main/storage/db';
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
