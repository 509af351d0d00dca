import type { Label } from '../language/lang';
import { isGame, type Game } from './games';

/** One addend of a working: `Empathy 66`, `very hard −30`. */
export interface Term {
  amount: number;
  name?: Label;
  /** From a secret state: the players see the sum, never this. */
  secret?: boolean;
}

export type Edge = 'none' | 'advantage' | 'disadvantage';

export interface TestBase {
  /** What is tested, as it is announced: `Medicine`, `DEX`. */
  title: Label[];
  terms: Term[];
  target: number;
}

export interface SigilTest extends TestBase {
  kind: 'sigil';
  edge: Edge;
}

export interface SumTest extends TestBase {
  kind: 'sum';
  luck: boolean;
}

export type Test = SigilTest | SumTest;

/** The tens die and the units die, each from 0 to 9. */
export type Pair = [number, number];

export interface SigilVerdict {
  roll: number;
  success: boolean;
  crucial: boolean;
}

export interface SumVerdict {
  roll: number;
  success: boolean;
  steps: number;
  exceptional: boolean;
  critical: boolean;
}

export interface SigilRoll extends SigilTest, SigilVerdict {
  faces: Pair;
  /** With an advantage or a disadvantage, what the other order of the dice gives. */
  other: SigilVerdict | null;
}

export interface SumRoll extends SumTest, SumVerdict {
  faces: Pair;
}

export type TestRoll = SigilRoll | SumRoll;

export interface Pool {
  size: number;
  /** Null when the player only announced their successes. */
  faces: number[] | null;
  successes: number;
}

export interface PoolRoll {
  kind: 'pool';
  pool: Pool;
  against: Pool | null;
  success: boolean;
}

export interface PlainRoll {
  kind: 'plain';
  formula: string;
  faces: number[];
  total: number;
  /** Each roll's own, when the formula was rolled several times. */
  totals?: number[];
}

export type Outcome = TestRoll | PoolRoll | PlainRoll;

/** Probabilities, from 0 to 1. */
export type Odds =
  | { kind: 'sigil'; success: number; crucialSuccess: number; crucialFailure: number }
  | { kind: 'sum'; success: number; exceptional: number; critical: number }
  | { kind: 'task'; success: number }
  | { kind: 'pool'; mean: number; success: number }
  | { kind: 'plain'; mean: number };

/** Why a roll takes the place of an earlier one. */
export type Correction = 'reroll' | 'swap' | 'overrule';

/** Of an outcome, or of a roll line that is yet to be rolled. */
export function isTest<Roll extends { kind: string }>(roll: Roll): roll is Extract<Roll, { kind: Game }> {
  return isGame(roll.kind);
}

export function sumOf(terms: Term[]): number {
  return terms.reduce((total, term) => total + term.amount, 0);
}
