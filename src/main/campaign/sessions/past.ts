import type { Session } from '@shared/campaign/sessions';
import { inField, refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { sessions } from './sessions';
import { earliestFirst, latestFirst } from '../stays/sessions';

export function checkNumberFree(db: Db, number: number, id = 0): void {
  if (sessions.find(db, 'number = ? AND id <> ?', number, id)) {
    inField('number', () => refuse('session.numberTaken', { number }));
  }
}

/** The number of a session slotted in at that date. Before the earliest, it counts down while it can. */
export function numberAt(db: Db, day: string, startedAt: string): number {
  const before = sessions.find(db, `(day, startedAt) <= (?, ?) ORDER BY ${latestFirst}`, day, startedAt);
  if (before) return before.number + 1;
  return Math.max(1, (sessions.find(db, `true ORDER BY ${earliestFirst}`)?.number ?? 1) - 1);
}

/** Moves up the session that has this number, and so on as far as the first gap. */
export function freeNumber(db: Db, number: number): void {
  const inTheWay = sessions
    .where(db, 'number >= ? ORDER BY number', number)
    .filter((session, index) => session.number === number + index);
  for (const session of inTheWay.toReversed())
    sessions.update(db, session.id, { number: session.number + 1 });
}

function numbersByDate(db: Db): Pick<Session, 'id' | 'number'>[] {
  return db.all(`SELECT id, number FROM session ORDER BY ${earliestFirst}`);
}

export function numbersFollowDates(db: Db): boolean {
  return numbersByDate(db).every(({ number }, index, all) => number > (all[index - 1]?.number ?? -1));
}

/** Deals the same numbers out again, in the order of the dates. */
export function renumber(db: Db): void {
  const all = numbersByDate(db);
  const numbers = all.map(({ number }) => number).sort((a, b) => a - b);
  const moves = all.map(({ id }, index) => ({ id, number: numbers[index] }));
  const changed = moves.filter(({ number }, index) => number !== all[index]?.number);
  // No two may share a number, even for a moment.
  for (const { id } of changed) sessions.update(db, id, { number: -id });
  for (const { id, number } of changed) sessions.update(db, id, { number });
}
