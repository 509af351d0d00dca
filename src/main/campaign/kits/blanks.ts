import type { Blank } from './table-names';

// Until it is filled, a blank stands in a drawn row between two marks that no keyboard has.

const marked = /\uE010(\w+)\uE011/g;

export function markOf(blank: Blank): string {
  return `\uE010${blank}\uE011`;
}

export function blanksIn(text: string): Blank[] {
  return [...new Set(Array.from(text.matchAll(marked), ([, blank]) => blank as Blank))];
}

export function fillBlanks(text: string, wordsFor: (blank: Blank) => string): string {
  return text.replace(marked, (_, blank: Blank) => wordsFor(blank));
}
