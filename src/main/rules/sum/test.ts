import { label } from '@shared/language/lang';
import type { SumRules } from '@shared/rules/house-rules';
import type { Odds, Pair, SumRoll, SumTest, SumVerdict } from '@shared/rules/rolls';
import { allPairs, shareOf } from '../dice/dice';

const alwaysFailsFrom = 95;
const ordinarySteps = 3;

export const luckRoll: SumTest = {
  kind: 'sum',
  title: [label('luck roll', 'jet de chance')],
  terms: [],
  target: 1,
  luck: true,
};

export function tensOf(total: number): number {
  return Math.floor(total / 10);
}

function verdictOf(roll: number, { target, luck }: SumTest, rules: SumRules): SumVerdict {
  const success = roll <= target && roll < alwaysFailsFrom;
  const distance =
    rules.steps === 'tens' ? Math.abs(tensOf(target) - tensOf(roll)) : tensOf(Math.abs(target - roll));
  const failsUnderTarget = !success && roll <= target;
  const steps = luck || failsUnderTarget ? 1 : distance + 1;
  const beyond = steps > ordinarySteps;
  return { roll, success, steps, exceptional: success && beyond, critical: !success && beyond };
}

export function judgeSum(test: SumTest, faces: Pair, rules: SumRules): SumRoll {
  return { ...test, ...verdictOf(faces[0] * 10 + faces[1] || 100, test, rules), faces };
}

export function everySumRoll(test: SumTest, rules: SumRules): SumRoll[] {
  return allPairs.map((faces) => judgeSum(test, faces, rules));
}

export function sumOdds(test: SumTest, rules: SumRules): Odds {
  const rolls = everySumRoll(test, rules);
  return {
    kind: 'sum',
    success: shareOf(rolls, ({ success }) => success),
    exceptional: shareOf(rolls, ({ exceptional }) => exceptional),
    critical: shareOf(rolls, ({ critical }) => critical),
  };
}

export function overruled(rolled: SumRoll, success: boolean, remarkable: boolean): SumRoll {
  const kept = success === rolled.success ? rolled.steps : 1;
  const steps = remarkable ? Math.max(kept, ordinarySteps + 1) : Math.min(kept, ordinarySteps);
  return { ...rolled, success, steps, exceptional: success && remarkable, critical: !success && remarkable };
}
