import type { Entry } from '../journal/entry';
import { findableWords, wordsOf } from '../language/text';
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

const word = /([\p{L}\p{N}\p{M}]+)/u;
const wordWithApostrophes = /([\p{L}\p{N}\p{M}]+(?:['’‘][\p{L}\p{N}\p{M}]+)*)/u;

/** The text cut into runs, of which `found` are the words that begin with a typed one. */
export function runsOf(text: string, typed: string): { text: string; found: boolean }[] {
  const starts = wordsOf(typed);
  const begun = (run: string): string[] => {
    const words = findableWords(run);
    return starts.filter((start) => words.some((each) => each.startsWith(start)));
  };
  return text.split(wordWithApostrophes).flatMap((whole, index) => {
    if (index % 2 === 0) return { text: whole, found: false };
    const begunHere = begun(whole);
    const runs = whole.split(word).slice(1, -1);
    // `karen` begins no part of Ka’ren, but all of it.
    const across = begunHere.some((start) => !runs.some((run) => begun(run).includes(start)));
    return runs.map((run) => ({
      text: run,
      found: across || (begunHere.length > 0 && begun(run).length > 0),
    }));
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
