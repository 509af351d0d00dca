import type { Db } from '@main/storage/db';

/** A world that is only prepared. Null stands for no world in particular. */
export function isUnvisited(db: Db, worldId: number | null): boolean {
  return worldId !== null && !db.has('SELECT 1 FROM stay WHERE worldId = ?', worldId);
}
