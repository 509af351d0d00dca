import { nameKey } from '@shared/markdown/references';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { isKnownAs } from '../visibility/people';
import { keepLinksTo } from '../word-index/renames';

/** Only a name that the party knows counts: to refuse any other would tell them that someone bears it. */
export function isNameTaken(db: Db, wanted: string): boolean {
  return db
    .all<{ id: number; name: string }>("SELECT id, name FROM character WHERE kind IN ('player', 'npc')")
    .some(({ id, name }) => nameKey(name) === nameKey(wanted) && isKnownAs(db, id, name));
}

/** Before a player's character takes a name. The GM's links by that name keep their target. */
export function claimName(db: Db, name: string): void {
  if (isNameTaken(db, name)) refuse('seat.nameTaken');
  keepLinksTo(db, [name]);
}
