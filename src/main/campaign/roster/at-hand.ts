import type { Character } from '@shared/campaign/characters';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { currentStay } from '../worlds/worlds';

export type Named = Pick<Character, 'id' | 'kind' | 'name' | 'dead'>;

function readNames(db: Db): Named[] {
  return db
    .all<Omit<Named, 'dead'> & { dead: number }>(
      `SELECT id, kind, name, dead FROM character
     WHERE id IN (
       SELECT id FROM character WHERE worldId = ? AND kind IN ('player', 'npc', 'template')
       UNION SELECT id FROM character WHERE worldId IS NULL AND kind IN ('player', 'npc', 'template')
       UNION SELECT id FROM character WHERE pinned
       UNION SELECT characterId FROM combatant WHERE fightId = (SELECT id FROM fight WHERE onTable)
     ) AND NOT archived
     ORDER BY kind <> 'player', id`,
      currentStay(db).worldId,
    )
    .map((row) => ({ ...row, dead: row.dead === 1 }));
}

/** Whoever a name typed during play may mean: the Table's roster, and those in its fight. */
export const charactersAtHand = remembered(readNames);
