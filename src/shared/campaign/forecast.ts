import type { Label } from '../language/lang';

/** Whom the foes attack. The party always picks at random. */
export const tactics = ['random', 'weakest'] as const;
export type Tactics = (typeof tactics)[number];

/** A fight that lasts longer is a draw. */
export const mostRounds = 50;

export const defaultSampling = { runs: 10_000, seed: 1 };
export const mostRuns = 1_000_000;

export const dangers = ['easy', 'fair', 'dangerous', 'deadly'] as const;
export type Danger = (typeof dangers)[number];

/** House. A fight earns the last word for which it reaches either chance. */
export const thresholds: Record<Exclude<Danger, 'easy'>, { loss: number; someoneDown?: number }> = {
  fair: { loss: 0.02, someoneDown: 0.15 },
  dangerous: { loss: 0.1, someoneDown: 0.5 },
  deadly: { loss: 0.4 },
};

/** House. With this share of draws, a fight is a stalemate, unless it is deadly. */
export const stalemateFrom = 0.5;

/** Chances are from 0 to 1, and sampled. */
export interface Forecast {
  runs: number;
  word: Danger | 'stalemate';
  win: number;
  loss: number;
  draw: number;
  /** That one of the party falls, of those who still stand. */
  someoneDown: number;
  /** Nineteen times in twenty, a chance is within this of the true one. */
  margin: number;
  /** The mean. In mid-fight, the round under way counts as the first. */
  rounds: number;
  /** Eight fights in ten last from the first to the second. */
  usualRounds: [number, number];
  /** The chance of each ending, by round from the first. */
  endings: { win: number; loss: number; draw: number }[];
  /** Each of the party's chance to fall, the highest first. */
  risks: { name: string; chance: number }[];
}

/** What a forecast starts from, as the GM should know it. */
export interface Premises {
  /** 0 until it starts. */
  round: number;
  /** How many still fight, on any side. */
  combatants: number;
  /** Those of the party who are counted in, and will join as it starts. */
  expected: string[];
  /** Those of the party who have already fallen. */
  down: string[];
  neutral: string[];
  hidden: string[];
}

export interface MissingScores {
  name: string;
  scores: Label[];
}

export const levers = ['count', 'weapon', 'health', 'scores', 'armour'] as const;
export type Lever = (typeof levers)[number];

/** A change to some of the foes: so many more of them, or so many points more for each. Negative for fewer. */
export interface Tweak {
  lever: Lever;
  combatantIds: number[];
  by: number;
}

export type Goal = { danger: Danger } | { rounds: number };

export interface Suggestion {
  /** One, or two when no one is enough. `who` are those that it changes, by the name that copies share. */
  tweaks: (Tweak & { who: string[] })[];
  /** It changes the sheet of someone who has a life outside this fight. */
  ownSheet: boolean;
  /** False for one that only comes closer. */
  reaches: boolean;
  forecast: Forecast;
}

export interface Tuning {
  /** The fight is already as asked. */
  met: boolean;
  suggestions: Suggestion[];
}
