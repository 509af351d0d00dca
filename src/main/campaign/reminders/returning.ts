import type { LooseEnd, Stay } from '@shared/campaign/worlds';
import { daysBetween } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { clockOf, isRunning, pageClocksIn, type Clock } from '../places/clocks';
import { openLooseEnds } from '../stays/loose-ends';
import { tasks } from '../tasks/tasks';
import { allStays, currentStay, currentWorld, worlds } from '../worlds/worlds';
import { isAnswered } from '../stays/answers';

export interface Return {
  world: string;
  /** When the travellers left it, and how long they were away. */
  leftOn: string;
  days: number;
  /** The worlds that they saw meanwhile. */
  through: string[];
  /** `gain` is how far each may have moved. */
  clocks: (Clock & { gain: number })[];
  looseEnds: LooseEnd[];
}

/** A house rule: a clock gains a segment for each month that nobody watched it, and at least one. */
function gainOf({ goal, progress }: Clock, days: number): number {
  return Math.min(goal - progress, Math.max(1, Math.round(days / 30)));
}

/** Those of the world's pages, and those that a hop stopped on the Table. */
function waitingClocks(db: Db, worldId: number): Clock[] {
  const stopped = tasks.where(
    db,
    "kind = 'clock' AND status = 'left' AND stayId IN (SELECT id FROM stay WHERE worldId = ?) ORDER BY id",
    worldId,
  );
  const ofPages = pageClocksIn(db, worldId, { own: true }).filter(({ status }) => status === 'prepared');
  return [...ofPages, ...stopped].map((task) => clockOf(db, task)).filter(isRunning);
}

/** By the end of a first whole session, the GM has made up their mind without us. */
function isSettledIn(db: Db, stay: Stay): boolean {
  return (
    isAnswered(db, 'return') ||
    db.has('SELECT 1 FROM session WHERE stayId = ? AND endedAt IS NOT NULL', stay.id)
  );
}

/** Null on a first visit, and once it has all been dealt with. What the GM has answered is left out. */
export function returnOf(db: Db): Return | null {
  const stay = currentStay(db);
  const route = allStays(db).filter(({ id }) => id !== stay.id);
  const at = route.findLastIndex(({ worldId }) => worldId === stay.worldId);
  const leftOn = route[at]?.lastDay;
  if (!leftOn || isSettledIn(db, stay)) return null;
  const days = Math.max(0, daysBetween(leftOn, stay.firstDay));
  const between = new Set(route.slice(at + 1).map(({ worldId }) => worldId));
  return {
    world: currentWorld(db).name,
    leftOn,
    days,
    through: [...between].map((id) => worlds.get(db, id).name),
    clocks: waitingClocks(db, stay.worldId)
      .filter(({ id }) => !isAnswered(db, 'clock', id))
      .map((clock) => ({ ...clock, gain: gainOf(clock, days) })),
    looseEnds: openLooseEnds(db, stay.worldId).filter(
      ({ id, stayId }) => stayId !== stay.id && !isAnswered(db, 'looseEnd', id),
    ),
  };
}
