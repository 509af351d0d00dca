import { spellingsOf, wordsOf } from '@shared/language/text';
import type { Token } from './tokens';

/** Something that a run of tokens can name, under any of its names. */
export interface Nameable {
  names: string[];
}

export interface Match<Item> {
  /** More than one when the words are ambiguous. */
  items: Item[];
  /** How many tokens were used. */
  length: number;
}

/** A number is only ever itself: `1` does not begin `12`. */
function begins(word: string | undefined, typed: string): boolean {
  return /^\d+$/.test(typed) ? word === typed : Boolean(word?.startsWith(typed));
}

type Closeness = (typed: string[], words: string[]) => number;

/** For scores, skills and the like: the beginnings of the first words, in order. 0 for no match. */
export const inOrder: Closeness = (typed, words) => {
  if (!typed.every((part, index) => begins(words[index], part))) return 0;
  return typed.join(' ') === words.join(' ') ? 2 : 1;
};

/** For people: any of their words. A whole word is closer than a beginning, so `sol` is Sol and not Solange. */
export const anyOrder: Closeness = (typed, words) => {
  const left = [...words];
  for (const part of typed) {
    const index = left.includes(part) ? left.indexOf(part) : left.findIndex((word) => begins(word, part));
    if (index < 0) return 0;
    left.splice(index, 1);
  }
  if (!typed.every((part) => words.includes(part))) return 1;
  return left.length === 0 ? 3 : 2;
};

/** The items that the longest run at the front of `tokens` names most closely. A sign can only start a run. */
export function matchAt<Item extends Nameable>(
  tokens: Token[],
  items: Item[],
  closeness: Closeness,
): Match<Item> | null {
  let candidates = items.map((item) => ({ item, names: item.names.flatMap(spellingsOf) }));
  let match: Match<Item> | null = null;
  const typed: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const parts = wordsOf(token.word);
    if (parts.length === 0 || (index > 0 && token.sign)) break;
    typed.push(...parts);
    const rated = candidates
      .map((candidate) => ({
        ...candidate,
        close: Math.max(...candidate.names.map((words) => closeness(typed, words))),
      }))
      .filter(({ close }) => close > 0);
    if (rated.length === 0) break;
    const closest = rated.reduce((best, { close }) => Math.max(best, close), 0);
    match = {
      items: rated.filter(({ close }) => close === closest).map(({ item }) => item),
      length: index + 1,
    };
    candidates = rated;
  }
  return match;
}
