import type { Db } from '@main/storage/db';
import { clockOf, isElsewhere, isRunning, pageClocksIn, type Clock } from '../places/clocks';
import { lastEndedSession, openSession } from '../sessions/sessions';
import { staysOfSession } from '../stays/sessions';
import { currentStay } from '../worlds/worlds';

/** After a session in this world, and until the next: the clocks that the GM has not yet been asked about. */
export function clocksToAskAbout(db: Db): Clock[] {
  const { id, worldId } = currentStay(db);
  const clocks = openSession(db) ? [] : pageClocksIn(db, worldId);
  const last = clocks.length > 0 && lastEndedSession(db);
  if (!last || !staysOfSession(db, last).includes(id)) return [];
  return clocks
    .filter((task) => task.askedAfter !== last.id && !isElsewhere(db, task))
    .map((task) => clockOf(db, task))
    .filter(isRunning);
}
