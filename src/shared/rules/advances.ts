import type { Label, Lang } from '../language/lang';
import type { Game } from './games';

/** A value of a sheet that points can raise. A talent has no id, so it goes by its name. */
export type Raisable =
  | { kind: 'score'; id: string }
  | { kind: 'skill'; id: string; focus: string }
  | { kind: 'talent'; name: string; score: string };

export interface Advance {
  game: Game;
  what: Raisable;
  name: Label;
  /** Null when it was not on the sheet. */
  from: number | null;
  to: number;
}

/** “Medicine, level 2”, “Strength 50”, “Keen eye +10” */
export function advanceText(kind: Raisable['kind'], name: Label, to: number, lang: Lang): string {
  const value = { skill: `, ${lang === 'fr' ? 'niveau' : 'level'} `, score: ' ', talent: ' +' }[kind];
  return `${name[lang]}${to < 0 ? ' ' : value}${to}`;
}
