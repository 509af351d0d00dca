/** A player character at one session, under the name that they had then. */
export interface Attendee {
  id: number;
  name: string;
  present: boolean;
}

export interface Session {
  id: number;
  number: number;
  title: string;
  /** The evening's calendar date, which midnight does not change. */
  day: string;
  startedAt: string;
  /** Null while it is open. */
  endedAt: string | null;
  /** Public, and plain text. */
  recap: string;
  attendance: Attendee[];
  /** The stay that it began in. */
  stayId: number | null;
  /** Play resumed long after this instant, and the GM has yet to say whether that was a new session. */
  leftAt: string | null;
  /** When the GM last chose to carry on with it. */
  resumedAt: string | null;
  /** When it had ended, while it is reopened. */
  closedAt: string | null;
  /** What Paravent last drafted for its recap. */
  draft: string;
}

/** Longer than any meal, shorter than a night. */
const longestPause = 6 * 60 * 60 * 1000;

/** Whether a session in which nothing has happened since `activeAt` was probably left open by mistake. */
export function isAbandoned(activeAt: string, now: Date): boolean {
  return now.getTime() - Date.parse(activeAt) > longestPause;
}

export function minutesBetween(from: string, to: string): number {
  return Math.max(0, Math.floor((Date.parse(to) - Date.parse(from)) / 60_000));
}
