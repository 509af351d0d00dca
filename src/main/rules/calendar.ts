import { CalendarDate, parseDate } from '@internationalized/date';

// Days are calendar dates, `2026-02-28`, with no time zone: only `dayOf` looks at a clock.

const monthsInAWorld = 2;

/** The date on the GM's wall at that instant. */
export function dayOf(instant: Date): string {
  return new CalendarDate(instant.getFullYear(), instant.getMonth() + 1, instant.getDate()).toString();
}

/** Two calendar months on, clamped to the month's end: 31 December gives 28 February. */
export function plannedEndOf(firstDay: string): string {
  return parseDate(firstDay).add({ months: monthsInAWorld }).toString();
}

export function addDays(day: string, days: number): string {
  return parseDate(day).add({ days }).toString();
}

/** Negative when `to` comes first. */
export function daysBetween(from: string, to: string): number {
  return parseDate(to).compare(parseDate(from));
}
