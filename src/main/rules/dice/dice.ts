import { withDigits } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { Pair } from '@shared/rules/rolls';

/** Rolls one die: a whole number from 1 to `sides`. */
export type Die = (sides: number) => number;

/** Where a rule gets its faces: a die to roll, or real dice as they were typed. */
export type Dice = Die | number[];

export const mostDice = 1000;
export const mostDiceForOdds = 200;

export function readFaces(typed: string): number[] {
  return typed
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => {
      const digits = withDigits(word);
      return /^\d{1,4}$/.test(digits) ? Number(digits) : refuse('dice.notANumber', { word });
    });
}

export function diceFrom(typed: string | undefined, die: Die): Dice {
  return typed === undefined ? die : readFaces(typed);
}

/** A d10 showing 0 is 10, and a d100 showing 00 is 100. */
export function faceOf(typed: number, sides: number): number {
  const face = typed === 0 && (sides === 10 || sides === 100) ? sides : typed;
  return face >= 1 && face <= sides ? face : refuse('dice.impossible', { face, sides });
}

export function checkCount(needed: number, given: number): void {
  if (given !== needed) refuse(given < needed ? 'dice.tooFew' : 'dice.tooMany', { needed, given });
}

/** One face for each die of `sides`. */
export function rollEach(sides: number[], dice: Dice): number[] {
  if (!Array.isArray(dice)) return sides.map((size) => dice(size));
  checkCount(sides.length, dice.length);
  return sides.map((size, index) => faceOf(dice[index] ?? 0, size));
}

/** One typed number is the whole result; two are the tens die and the units die. */
export function rollPair(dice: Dice): Pair {
  if (!Array.isArray(dice)) return [dice(10) % 10, dice(10) % 10];
  const [first = 0, units] = dice;
  if (dice.length === 1) {
    const whole = faceOf(first, 100) % 100;
    return [Math.floor(whole / 10), whole % 10];
  }
  checkCount(2, dice.length);
  if (first > 9 && (first % 10 !== 0 || first > 90)) refuse('dice.tens', { face: first });
  if (units === undefined || units > 9) refuse('dice.units', { face: units ?? 0 });
  return [first > 9 ? first / 10 : first, units];
}

/** The hundred ways that a pair can fall. Counting over them gives exact odds. */
export const allPairs: Pair[] = Array.from({ length: 100 }, (_, n) => [Math.floor(n / 10), n % 10]);

export function shareOf<Item>(items: Item[], counts: (item: Item) => boolean): number {
  return items.filter(counts).length / items.length;
}

/** A choice of one rolls no die. */
export function oneOf<Item>(items: readonly Item[], die: Die): Item {
  return items[items.length > 1 ? die(items.length) - 1 : 0] as Item;
}
