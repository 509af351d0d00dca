import type { Env } from 'markdown-it';
import type { Audience } from '../../visibility/audience';
import type { Pieces } from './pieces';

/** `screen` is the GM's own, where a note can be played. The others only read. */
export type Reader = Audience | 'screen';

/** What the parser's rules know of the note that is being drawn. */
export interface Page extends Env {
  pieces: Pieces;
  /** On the GM's screen, where links lead somewhere and dice roll. Anywhere else, a note is only read. */
  live: boolean;
  /** Tells its footnotes from those of the other notes on a page. */
  docId: string;
  /** The attribute of the button that some code is, if it is a roll line. */
  rollOf: (code: string) => [name: string, value: string] | undefined;
}

export function pageOf(env: Env | undefined): Page {
  return env as Page;
}
