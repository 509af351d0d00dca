import type { Entry } from '../journal/entry';
import { fold, wordsOf } from '../language/text';

/** The table that it was found in. */
export const hitKinds = [
  'character',
  'note',
  'world',
  'stay',
  'loose_end',
  'session',
  'task',
  'fight',
] as const;
export type HitKind = (typeof hitKinds)[number];

export interface Hit {
  kind: HitKind;
  id: number;
  name: string;
  /** The words around the first that matched. */
  excerpt: string;
  /** The route that leads to it: `worlds/stay/3`. */
  place: string;
}

export interface Findings {
  /** What these answer. */
  typed: string;
  /** Best first. */
  hits: Hit[];
  /** Newest first, each with its session's number. */
  entries: (Entry & { session: number })[];
  /** Whether the limit left some out. */
  more: boolean;
}

/** The text cut into runs, of which `found` are the words that begin with a typed one. */
export function runsOf(text: string, typed: string): { text: string; found: boolean }[] {
  const starts = wordsOf(typed);
  return text.split(/([\p{L}\p{N}\p{M}]+)/u).map((run) => {
    const folded = fold(run);
    return { text: run, found: starts.some((start) => folded.startsWith(start)) };
  });
}

/** The same in as few pieces as can be: those at odd places are the words found. */
export function piecesOf(text: string, typed: string): string[] {
  const pieces = [''];
  for (const run of runsOf(text, typed)) {
    if (run.found) pieces.push(run.text, '');
    else pieces.push((pieces.pop() ?? '') + run.text);
  }
  return pieces;
}
