import type { Character } from '@shared/campaign/characters';
import type { Stay } from '@shared/campaign/worlds';
import type { Db } from '@main/storage/db';

export type Face = Pick<Character, 'id' | 'kind' | 'name' | 'portrait' | 'colour' | 'role'>;

/** Those stamped for the stay and, while it lasts, whoever has joined the travellers since. */
export function travellersOf(db: Db, stay: Stay): Face[] {
  const joined = `UNION SELECT id FROM character WHERE worldId IS NULL AND kind IN ('player', 'npc') AND NOT archived
    UNION SELECT id FROM character WHERE kind = 'player' AND NOT archived AND NOT dead
      AND worldId = (SELECT worldId FROM stay WHERE lastDay IS NULL)`;
  return db.all<Face>(
    `SELECT id, kind, name, portrait, colour, role FROM character
     WHERE id IN (SELECT characterId FROM stay_traveller WHERE stayId = ? ${stay.lastDay ? '' : joined})
     ORDER BY kind <> 'player', id`,
    stay.id,
  );
}

/** A world's NPCs, and any player character who stayed behind in it. */
export function residentsOf(db: Db, worldId: number): Face[] {
  return db
    .all<Face>(
      "SELECT id, kind, name, portrait, colour, role FROM character WHERE worldId = ? AND kind IN ('npc', 'player') AND NOT archived",
      worldId,
    )
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function stampPassports(db: Db, stayId: number, characterIds: number[]): void {
  for (const id of characterIds) {
    db.run(
      `INSERT INTO stay_traveller (stayId, characterId)
       SELECT ?, id FROM character WHERE id = ?
         AND NOT EXISTS (SELECT 1 FROM stay_traveller WHERE stayId = ? AND characterId = character.id)`,
      stayId,
      id,
      stayId,
    );
  }
}
