import type { HouseRules } from '@shared/rules/house-rules';
import type { Odds, Test, TestRoll } from '@shared/rules/rolls';
import { rollPair, type Dice } from './dice/dice';
import { everySigilRoll, judgeSigil, sigilOdds } from './sigil/test';
import { everySumRoll, judgeSum, sumOdds } from './sum/test';

export function rollTest(test: Test, dice: Dice, rules: HouseRules): TestRoll {
  const faces = rollPair(dice);
  return test.kind === 'sigil' ? judgeSigil(test, faces, rules.sigil) : judgeSum(test, faces, rules.sum);
}

export function testOdds(test: Test, rules: HouseRules): Odds {
  return test.kind === 'sigil' ? sigilOdds(test, rules.sigil) : sumOdds(test, rules.sum);
}

/** How well a test succeeded: the number rolled in Sigil & Shadow, the steps in Sum. −1 for a failure. */
function degreeOf(rolled: TestRoll): number {
  if (!rolled.success) return -1;
  return rolled.kind === 'sigil' ? rolled.roll : rolled.steps;
}

/** Who wins an opposed test: 0 for the first, 1 for the second, null for nobody. */
export function winnerOf(first: TestRoll, second: TestRoll): 0 | 1 | null {
  const lead = degreeOf(first) - degreeOf(second);
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

function everyRoll(test: Test, rules: HouseRules): TestRoll[] {
  return test.kind === 'sigil' ? everySigilRoll(test, rules.sigil) : everySumRoll(test, rules.sum);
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

/** The GM's word replaces the verdict; the dice stay as they fell. */
export function overruled(rolled: TestRoll, success: boolean, remarkable: boolean): TestRoll {
  if (rolled.kind === 'sigil') return { ...rolled, success, crucial: remarkable, other: null };
  const kept = success === rolled.success ? rolled.steps : 1;
  const steps = remarkable ? Math.max(kept, 4) : Math.min(kept, 3);
  return { ...rolled, success, steps, exceptional: success && remarkable, critical: !success && remarkable };
}
