import { longestShortText } from '@shared/inputs';
import { fold } from '@shared/language/text';
import { propertiesOf } from '@shared/markdown/front-matter';
import { plainWords } from './markdown/text';

// What a note's front matter says of it, in the words that GMs use in either language.

export const subjectKinds = ['character', 'world'] as const;

export type SubjectKind = (typeof subjectKinds)[number];

export function propertyOf(text: string, name: RegExp): string {
  const [, values = []] = propertiesOf(text).find(([key]) => name.test(fold(key))) ?? [];
  return plainWords(values.join(', '), () => undefined).slice(0, longestShortText);
}

export const wantProperty = /^(wants?|desir|goal|motivation)$/;

export const typeProperty = /^(type|kind|category|categorie)$/;

const playerType = /^(pc|pj|player([ -]character)?|personnage[ -]joueur)$/;

export function declaresPlayer(text: string): boolean {
  return playerType.test(fold(propertyOf(text, typeProperty)));
}

/** What a note's front matter says that it is about. */
export function declaredKind(text: string): SubjectKind | null {
  const type = fold(propertyOf(text, typeProperty));
  if (playerType.test(type) || /^(npc|pnj|character|personnage|person)$/.test(type)) return 'character';
  return /^(world|monde)$/.test(type) ? 'world' : null;
}
