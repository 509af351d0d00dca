import type { LinkKind, Target } from './kinds';

/** The kinds of note that have people, a want and clocks. */
export const pageKinds = ['place', 'faction'] as const;
export type PageKind = (typeof pageKinds)[number];

export function isPageKind(kind: string | undefined): kind is PageKind {
  return pageKinds.some((each) => each === kind);
}

/** What a relation can join: anything that a link can lead to. */
export type End = Target;

/** Read as a sentence: `from`, the words, `to`. */
export interface Relation {
  id: number;
  fromKind: LinkKind;
  fromId: number;
  toKind: LinkKind;
  toId: number;
  words: string;
  secret: boolean;
}

export function endsOf({ fromKind, fromId, toKind, toId }: Relation): [from: End, to: End] {
  return [
    { kind: fromKind, id: fromId },
    { kind: toKind, id: toId },
  ];
}

/** Of a relation's words. */
export const longestRelation = 80;

const article = /^(?:(?:the|les?|la) |l[’'])(?=\S)/i;

/** `the Salt Guild` gives `the ` and `Salt Guild`. */
export function splitName(name: string): [article: string, bare: string] {
  const first = article.exec(name)?.[0] ?? '';
  return [first.toLowerCase(), name.slice(first.length)];
}
