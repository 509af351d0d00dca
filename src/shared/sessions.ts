export interface Session {
  id: number;
  number: number;
  title: string;
  /** The evening's calendar date, which midnight does not change. */
  day: string;
  startedAt: string;
  /** Null while it is open. */
  endedAt: string | null;
  recap: string;
}
