import type { State } from '@shared/campaign/characters';
import { dayAt, lastDay, minutesIn } from '@shared/campaign/world-time';
import { workedMeanwhile } from '@shared/messages/remarks';
import { refuse } from '@shared/problems';
import { afterNight } from '@main/rules/world-time';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import type { Context } from '../operation';
import { states } from '../roster/characters';
import { restParty } from '../roster/health';
import { endState } from '../roster/states';
import { entries, latestEntries } from '../sessions/entries';
import { record } from '../sessions/record';
import { sessionUnderWay } from '../sessions/sessions';
import { rulebookOf } from '../worlds/campaign';
import { currentStay, currentWorld } from '../worlds/worlds';

export interface Worker {
  /** Tells one worker from another, whatever becomes of their name. */
  key: string;
  who: string;
}

/** People work side by side: it is `since`, plus the hours of whoever has worked the longest from then. */
interface WorldClock {
  id: number;
  worldId: number;
  since: number;
  worked: (Worker & { hours: number })[];
}

const clocks = table<WorldClock>('world_time', { json: ['worked'] });

export function worldClockOf(db: Db, worldId = currentStay(db).worldId): WorldClock | undefined {
  return clocks.find(db, 'worldId = ?', worldId);
}

function minuteOf({ since, worked }: WorldClock): number {
  return since + minutesIn.hour * Math.max(0, ...worked.map(({ hours }) => hours));
}

/** Null in a world whose time is not counted. With no world, the current one. */
export function timeIn(db: Db, worldId?: number): number | null {
  const clock = worldClockOf(db, worldId);
  return clock ? minuteOf(clock) : null;
}

export function timeNow(db: Db): number {
  return timeIn(db) ?? refuse('time.unset');
}

export function checkTime(minute: number): number {
  return minute >= 0 && dayAt(minute) <= lastDay ? minute : refuse('time.outOfRange', { limit: lastDay });
}

function statesTimedBy(db: Db, worldId: number, upTo = Number.MAX_SAFE_INTEGER): State[] {
  const clause =
    "duration ->> 'worldId' = ? AND duration ->> 'minute' <= ? ORDER BY duration ->> 'minute', id";
  return states.where(db, clause, worldId, upTo);
}

function endDueStates(context: Context, clock: WorldClock): void {
  const quiet = { ...context, preparing: !sessionUnderWay(context) };
  for (const state of statesTimedBy(context.db, clock.worldId, minuteOf(clock))) endState(quiet, state);
}

/** Everyone is then at the same hour. */
function store(db: Db, minute: number): WorldClock {
  const clock = worldClockOf(db);
  const row = { worldId: currentStay(db).worldId, since: checkTime(minute), worked: [] };
  return clock ? clocks.update(db, clock.id, row) : clocks.insert(db, row);
}

/** Moves that follow one another make one line of the journal. They start no session. */
function tell(context: Context, before: number | null, minute: number): void {
  const { db } = context;
  const session = sessionUnderWay(context);
  if (!session || before === minute) return;
  const [last] = latestEntries(db, 1);
  const run = last?.sessionId === session.id && last.stayId === currentStay(db).id ? last : undefined;
  const earlier = run?.facts.kind === 'time' && run.facts.minute === before ? run.facts : undefined;
  const passed = (earlier?.passed ?? 0) + minute - (before ?? minute);
  const facts = { about: 'world', kind: 'time', minute, passed: Math.max(0, passed) } as const;
  if (!run || !earlier) record(context, facts);
  else if (passed === 0 && earlier.passed > 0) entries.delete(db, run.id);
  else entries.update(db, run.id, { facts });
}

/** By hand. It starts the count in a world that had none. */
export function setTime(context: Context, minute: number): void {
  const before = timeIn(context.db);
  const clock = store(context.db, minute);
  tell(context, before, minute);
  endDueStates(context, clock);
}

/** The states that it was timing last until they are removed. */
export function stopCounting(db: Db): void {
  const { id, worldId } = worldClockOf(db) ?? refuse('time.unset');
  for (const state of statesTimedBy(db, worldId))
    states.update(db, state.id, { duration: { until: 'removed' } });
  clocks.delete(db, id);
}

export function restForNight(context: Context): void {
  const { db } = context;
  const now = timeIn(db);
  const clock = now === null ? null : store(db, afterNight(now, rulebookOf(db)[currentWorld(db).game].night));
  restParty(context, clock?.since);
  if (clock) endDueStates(context, clock);
}

/** One hour of a roll over time. Their own hours add up, and run alongside everyone else's. */
export function workAnHour(context: Context, worker: Worker): void {
  const { db, remarks } = context;
  const before = worldClockOf(db);
  if (!before) return;
  const hours = (before.worked.find(({ key }) => key === worker.key)?.hours ?? 0) + 1;
  const worked = [...before.worked.filter(({ key }) => key !== worker.key), { ...worker, hours }];
  const clock = clocks.update(db, before.id, { worked });
  if (hours === 1 && worked.length > 1) remarks.push(workedMeanwhile(worker.who, clock.since));
  checkTime(minuteOf(clock));
  endDueStates(context, clock);
}
