import type { Entry } from '../journal/entry';
import { findableWords, fold, wordsOf } from '../language/text';
import type { Kind } from './kinds';

export interface Hit {
  kind: Kind;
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

interface Run {
  text: string;
  found: boolean;
}

// Unicode counts two of the apostrophes as letters.
const word = /((?:(?![ʼʻ])[\p{L}\p{N}\p{M}])+)/u;
const apostrophe = /^['’‘ʼʻ]$/;

/** The text cut into runs, of which `found` are the words that begin with a typed one. */
export function runsOf(text: string, typed: string): Run[] {
  const starts = wordsOf(typed);
  const begins = (words: string[], start: string): boolean => words.some((each) => each.startsWith(start));
  const runs = text.split(word).map((run) => {
    const folded = fold(run);
    return { text: run, found: starts.some((start) => folded.startsWith(start)) };
  });
  // `karen` begins no part of Ka’ren, but all of it.
  for (let first = 1; first < runs.length; first += 2) {
    let last = first;
    while (apostrophe.test(runs[last + 1]?.text ?? '') && runs[last + 2]) last += 2;
    if (last === first) continue;
    const parts = runs.slice(first, last + 1);
    const whole = parts.map((part) => part.text).join('');
    if (starts.some((start) => begins(findableWords(whole), start) && !begins(wordsOf(whole), start)))
      for (const part of parts) part.found = true;
    first = last;
  }
  return runs;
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
