import type { Db } from '@main/storage/db';

/** Something that the players have found out, in the words of its line of the journal. */
export interface Known {
  entryId: number;
  text: string;
  /** The number of the session in which they learned it. */
  session: number;
  stayId: number;
  worldId: number;
  world: string;
}

/**
 * The secrets that were revealed and the clues that were reached, oldest first. All of it is public: hiding or deleting
 * a line of the journal takes it off the list.
 */
export function whatPlayersKnow(db: Db): Known[] {
  // `LIKE` is what the index `entry_learned` goes by.
  return db.all(
    `SELECT entry.id AS entryId, facts ->> 'text' AS text, session.number AS session, entry.stayId, worldId,
       world.name AS world
     FROM entry JOIN session ON session.id = sessionId
       JOIN stay ON stay.id = entry.stayId JOIN world ON world.id = worldId
     WHERE NOT secret AND NOT struck AND entry.id IN (
       SELECT id FROM entry WHERE facts LIKE '%"kind":"learned"%'
       UNION SELECT entryId FROM task_entry WHERE milestone LIKE 'clue %')
     ORDER BY session.day, session.number, entry.id`,
  );
}
