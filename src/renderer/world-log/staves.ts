/** One line of the timeline: whole months, from the first day of one to the first day after another. */
export interface Staff {
  months: Date[];
  end: Date;
}

/** Any longer, and a stay of two months would be too narrow for its name. */
const mostOnOneLine = 14;
const fewest = 3;

const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
const startOf = (month: number): Date => new Date(Date.UTC(Math.floor(month / 12), month % 12));

function staffFrom(first: number, length: number): Staff {
  return {
    months: Array.from({ length }, (_, index) => startOf(first + index)),
    end: startOf(first + length),
  };
}

/** A short campaign fills a single line. A long one has a line a year, like the staves of a score. */
export function stavesFor(days: string[]): Staff[] {
  const [first, last] = [Math.min(...days.map(monthOf)), Math.max(...days.map(monthOf))];
  if (last - first < mostOnOneLine) return [staffFrom(first, Math.max(fewest, last - first + 1))];
  const january = first - (first % 12);
  const length = Math.floor((last - january) / 12) + 1;
  return Array.from({ length }, (_, index) => staffFrom(january + index * 12, 12));
}

/** In percent of the line: under 0 before it, and 100 or more after it. */
export function placeOn({ months: [start], end }: Staff, day: string | Date): number {
  return ((Number(new Date(day)) - Number(start)) / (Number(end) - Number(start))) * 100;
}

export function isOn(staff: Staff, day: string): boolean {
  const place = placeOn(staff, day);
  return place >= 0 && place < 100;
}

/** The part of a stretch of days that is on the line, in percent of it. Null if none is. */
export function spanOn(staff: Staff, from: string, to: string): { left: number; width: number } | null {
  const [start, end] = [placeOn(staff, from), placeOn(staff, to)];
  if (start >= 100 || end < 0) return null;
  const left = Math.max(0, start);
  return { left, width: Math.min(100, end) - left };
}
