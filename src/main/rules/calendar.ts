import { CalendarDate, parseDate } from '@internationalized/date';

// Days are calendar dates, `2026-02-28`, with no time zone: only the first three functions know the GM's.

const monthsInAWorld = 2;

/** The date on the GM's wall at that instant. */
export function dayOf(instant: Date): string {
  return new CalendarDate(instant.getFullYear(), instant.getMonth() + 1, instant.getDate()).toString();
}

/** The time on the GM's wall at that instant: `20:30`. */
export function clockTimeOf(instant: string): string {
  return new Date(instant).toTimeString().slice(0, 5);
}

/** An evening's first and last instants. An end that is earlier on the clock is past midnight. */
export function hoursOn(day: string, start: string, end: string): { startedAt: string; endedAt: string } {
  return {
    startedAt: new Date(`${day}T${start}`).toISOString(),
    endedAt: new Date(`${end < start ? addDays(day, 1) : day}T${end}`).toISOString(),
  };
}

/** Two calendar months on, clamped to the month's end: 31 December gives 28 February. */
export function plannedEndOf(firstDay: string): string {
  return parseDate(firstDay).add({ months: monthsInAWorld }).toString();
}

/** Where a stay of the usual length would have begun. */
export function usualStartOf(lastDay: string): string {
  return parseDate(lastDay).subtract({ months: monthsInAWorld }).toString();
}

export function addDays(day: string, days: number): string {
  return parseDate(day).add({ days }).toString();
}

/** Negative when `to` comes first. */
export function daysBetween(from: string, to: string): number {
  return parseDate(to).compare(parseDate(from));
}

interface Period {
  firstDay: string;
  /** Null while it goes on. */
  lastDay: string | null;
}

/** Two stays may share the day of the hop, and no more. */
export function overlap(a: Period, b: Period): boolean {
  return (b.lastDay === null || a.firstDay < b.lastDay) && (a.lastDay === null || b.firstDay < a.lastDay);
}

export interface Countdown {
  /** Negative once the hop is overdue. */
  daysLeft: number;
  /** Null until two evenings have set a pace. */
  sessionsLeft: number | null;
  /** How much of the stay has gone by, from 0 to 1. */
  elapsed: number;
  urgency: 'far' | 'near' | 'overdue';
}

const nearInDays = 7;

/** The median number of days between evenings, which one summer break does not move. */
function paceOf(sessionDays: string[]): number | undefined {
  const days = [...new Set(sessionDays)].sort();
  const gaps = days.slice(1).map((day, index) => daysBetween(days[index] ?? day, day));
  return gaps.sort((a, b) => a - b)[Math.floor((gaps.length - 1) / 2)];
}

export function countdown(
  firstDay: string,
  plannedEnd: string,
  today: string,
  sessionDays: string[],
): Countdown {
  const daysLeft = daysBetween(today, plannedEnd);
  const pace = paceOf(sessionDays);
  const sessionsLeft = pace ? Math.round(Math.max(0, daysLeft) / pace) : null;
  const length = Math.max(1, daysBetween(firstDay, plannedEnd));
  const near = daysLeft <= Math.max(nearInDays, pace ?? 0);
  return {
    daysLeft,
    sessionsLeft,
    elapsed: Math.min(1, Math.max(0, 1 - daysLeft / length)),
    urgency: daysLeft < 0 ? 'overdue' : near ? 'near' : 'far',
  };
}
