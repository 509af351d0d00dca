import type { Label } from '../language/lang';
import type { Advance } from '../rules/advances';
import type { Game } from '../rules/games';
import type { WorldSkill } from '../rules/house-rules';

export interface World {
  id: number;
  game: Game;
  // Public, once the travellers have set foot in it.
  name: string;
  genre: string;
  premise: string;
  picture: string | null;
  colour: string;
  skills: WorldSkill[];
  /** Its main coin, in the plural: “salt marks”. Empty until the GM names it. */
  money: string;
  // GM only.
  secrets: string;
}

/** A world can come back, so it has stays. Days are calendar dates: `2026-02-28`. */
export interface Stay {
  id: number;
  worldId: number;
  firstDay: string;
  /** Null in a campaign that does not hop. */
  plannedEnd: string | null;
  /** Null for the current stay. */
  lastDay: string | null;
  epilogue: string;
  /** Other worlds' own skills that the GM let someone keep, so that they can still be rolled. */
  carriedSkills: WorldSkill[];
}

/** A thread of the story. One that is still open waits in its world for the travellers' return. */
export interface LooseEnd {
  id: number;
  /** The stay in which it came loose. */
  stayId: number;
  text: string;
  secret: boolean;
  /** The stay in which it was tied up; null while it is open. */
  tiedIn: number | null;
}

/** Constant experience goes from world to world; dream points buy a world's own skills. */
export const currencies = ['experience', 'dream'] as const;
export type Currency = (typeof currencies)[number];

export interface LedgerLine {
  id: number;
  characterId: number;
  currency: Currency;
  /** A `purchase`, a `refund` and a `loss` are of a world's own skill, whose name is the reason. */
  kind: 'award' | 'spending' | 'purchase' | 'refund' | 'loss';
  /** Negative for what is paid. */
  amount: number;
  reason: string;
  skillId: string | null;
  /** The level bought, or given up. */
  level: number | null;
  /** What it raised on a sheet. */
  advance: Advance | null;
  sessionId: number | null;
  stayId: number | null;
  at: string | null;
  /** The journal's entry about it, which follows its corrections. */
  entryId: number | null;
}

/** What a hop may do with one thing of a traveller's. */
export const fates = [
  'keep',
  'refund',
  'lose',
  'end',
  'restore',
  'leave',
  'take',
  'buy',
  'create',
  'skip',
] as const;
export type Fate = (typeof fates)[number];

export interface HopLine {
  key: string;
  kind: 'skill' | 'talent' | 'state' | 'health' | 'gear' | 'purse' | 'waitingGear' | 'oldSkill' | 'sheet';
  name: Label;
  /** What the GM may choose. The first is what the rules say. */
  fates: [Fate, ...Fate[]];
  level?: number;
  /** The dream points that a refund gives, or that buying costs. */
  points?: number;
  secret?: boolean;
  /** Simply comes along, like most of a sheet. */
  routine?: boolean;
}

/** Offered to new worlds in turn. None is violet, which means a secret. */
export const worldColours = [
  '#e0b25a',
  '#5fb3b3',
  '#d9776a',
  '#8fb86a',
  '#6a9fd9',
  '#e08f4f',
  '#d98aa6',
  '#a3a79b',
];
