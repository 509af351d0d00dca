import { label, type Label, type Lang } from '../language/lang';
import type { cardTitles, Deck } from '../messages/rule-titles';
import type { Game } from '../rules/games';
import type { HouseRules } from '../rules/house-rules';
import type { RuleSection } from '../rules/rule-sections';

/** Where a rule comes from: the game's authors, our reading of them, or this table. */
export const marks = ['published', 'reading', 'house'] as const;
export type Mark = (typeof marks)[number];

/** Words between asterisks are emphasised. */
interface Rule {
  mark: Mark;
  text: Label;
}

export type Cell = Label | string;

export interface Grid {
  head: Cell[];
  rows: { cells: Cell[]; mark?: Mark }[];
}

export interface Card {
  parts: (Rule | Grid)[];
  /** Where its settings are edited. */
  section?: RuleSection;
}

export type Cards<Of extends Deck> = Record<keyof (typeof cardTitles)[Of], Card>;

/** `steps` is null for an exceptional or a critical result. */
export interface Band {
  from: number;
  to: number;
  success: boolean;
  steps: number | null;
}

export interface CardFigures {
  target: number;
  bands: Band[];
  /** By attacking dice from 1, then by defending dice from 0. */
  hitChances: number[][];
}

export function marked(mark: Mark, en: string, fr: string): Rule {
  return { mark, text: label(en, fr) };
}

export const published = marked.bind(null, 'published');
export const reading = marked.bind(null, 'reading');
export const house = marked.bind(null, 'house');

export function inEach(word: (lang: Lang) => string): Label {
  return label(word('en'), word('fr'));
}

export function textOf(cell: Cell, lang: Lang): string {
  return typeof cell === 'string' ? cell : cell[lang];
}

export function initiativeRule(rules: HouseRules, game: Game): Rule {
  return rules[game].initiativeEachRound
    ? house('Initiative is rolled again *each round*.', 'L’initiative se relance *à chaque round*.')
    : house('Initiative is rolled *once a fight*.', 'L’initiative se lance *une fois par combat*.');
}
