import type { SigilRules } from '@shared/rules/house-rules';
import type { SigilTest, SigilVerdict } from '@shared/rules/rolls';
import { added, atLeast, nothing, spreadOf, type Spread } from '../dice/spread';
import { everySigilRoll } from './test';

export const fewestAttempts = 2;
export const mostAttempts = 5;

/** A crucial result adds nothing by itself. */
export function accomplished({ success, roll }: SigilVerdict): number {
  return success ? roll : 0;
}

/** What so many attempts add up to. The first may be another test, as when a Bone buys it an advantage. */
export function progressSpread(test: SigilTest, attempts: number, rules: SigilRules, first = test): Spread {
  const gainOf = (made: SigilTest): Spread => spreadOf(everySigilRoll(made, rules).map(accomplished));
  const usual = gainOf(test);
  return Array.from({ length: attempts }, (_, index) => (index === 0 ? gainOf(first) : usual)).reduce(
    added,
    nothing,
  );
}

export function finishChance(test: SigilTest, score: number, attempts: number, rules: SigilRules): number {
  return atLeast(progressSpread(test, attempts, rules), score);
}

/** The accomplishment score whose chance is nearest to the one wanted; of two as near, the higher. */
export function scoreFor(test: SigilTest, attempts: number, wanted: number, rules: SigilRules): number {
  const spread = progressSpread(test, attempts, rules);
  const gap = (score: number): number => Math.abs(atLeast(spread, score) - wanted);
  let best = 1;
  for (let score = 2; score < spread.length; score++) if (gap(score) <= gap(best)) best = score;
  return best;
}
