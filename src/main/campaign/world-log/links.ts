import type { Fight } from '@shared/campaign/fights';
import type { Db } from '@main/storage/db';

/** Where something begins in the journal. */
export interface JournalPlace {
  sessionId: number;
  entryId: number;
}

type PlayedFight = Pick<Fight, 'id' | 'name' | 'status' | 'round'> & { journal: JournalPlace | null };

/** The journal knows a fight by its name at the time. One that was renamed takes an opening that no name claims. */
export function fightsOfStay(db: Db, stayId: number): PlayedFight[] {
  const fights = db.all<Omit<PlayedFight, 'journal'>>(
    "SELECT id, name, status, round FROM fight WHERE stayId = ? AND status <> 'prepared' ORDER BY id",
    stayId,
  );
  if (fights.length === 0) return [];
  const openings = db.all<JournalPlace & { name: string }>(
    `SELECT sessionId, id AS entryId, facts ->> 'fight' AS name FROM entry
     WHERE stayId = ? AND facts ->> 'kind' = 'round' AND facts ->> 'round' = 1 ORDER BY id`,
    stayId,
  );
  const names = new Set(fights.map(({ name }) => name));
  return fights.map((fight) => {
    const opening =
      openings.find(({ name }) => name === fight.name) ?? openings.find(({ name }) => !names.has(name));
    if (!opening) return { ...fight, journal: null };
    openings.splice(openings.indexOf(opening), 1);
    return { ...fight, journal: { sessionId: opening.sessionId, entryId: opening.entryId } };
  });
}

export function placeOfTask(db: Db, taskId: number, stayId: number): JournalPlace | null {
  const sql = `SELECT sessionId, entryId FROM task_entry CROSS JOIN entry ON entry.id = entryId
    WHERE taskId = ? AND stayId = ? ORDER BY entryId LIMIT 1`;
  return db.get<JournalPlace>(sql, taskId, stayId) ?? null;
}
