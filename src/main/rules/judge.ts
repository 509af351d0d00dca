import type { HouseRules } from '@shared/rules/house-rules';
import { isTest, type Odds, type Outcome, type Test, type TestRoll } from '@shared/rules/rolls';
import { allPairs, rollPair, type Dice } from './dice/dice';
import { systems } from './systems';

export function rollTest(test: Test, dice: Dice, rules: HouseRules): TestRoll {
  return systems[test.kind].tests.judge(test, rollPair(dice), rules);
}

export function testOdds(test: Test, rules: HouseRules): Odds {
  return systems[test.kind].tests.odds(test, rules);
}

/** Any success beats any failure, and no failure beats another. */
function degreeOf(rolled: TestRoll): number {
  return rolled.success ? systems[rolled.kind].tests.degree(rolled) : -1;
}

/** Who wins an opposed test: 0 for the first, 1 for the second, null for nobody. */
export function winnerOf(first: TestRoll, second: TestRoll): 0 | 1 | null {
  const lead = degreeOf(first) - degreeOf(second);
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

function everyRoll(test: Test, rules: HouseRules): TestRoll[] {
  return allPairs.map((faces) => systems[test.kind].tests.judge(test, faces, rules));
}

/** Each side's chance of winning an opposed test. In the rest, nobody wins. */
export function opposedOdds(first: Test, second: Test, rules: HouseRules): [number, number] {
  const wins: [number, number] = [0, 0];
  const answers = everyRoll(second, rules);
  for (const rolled of everyRoll(first, rules)) {
    for (const answer of answers) {
      const winner = winnerOf(rolled, answer);
      if (winner !== null) wins[winner]++;
    }
  }
  return [wins[0] / 10_000, wins[1] / 10_000];
}

export function overruled(rolled: TestRoll, success: boolean, remarkable: boolean): TestRoll {
  return systems[rolled.kind].tests.overruled(rolled, success, remarkable);
}

/** The same dice in the other order. Null when the player has no such choice. */
export function swapped(outcome: Outcome): TestRoll | null {
  return isTest(outcome) ? systems[outcome.kind].tests.swapped(outcome) : null;
}
