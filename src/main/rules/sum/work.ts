import type { SumRules } from '@shared/rules/house-rules';
import type { SumTest, SumVerdict, TestRoll } from '@shared/rules/rolls';
import { added, nothing, spreadOf, type Spread } from '../dice/spread';
import { everySumRoll } from './test';

/** What a roll brings to a cooperation or a roll over time. For an Endurance test, these are hours. */
export function stepsGained({ success, steps }: SumVerdict): number {
  return success ? steps : 0;
}

export function mayPushOn({ success, critical }: SumVerdict): boolean {
  return !success && !critical;
}

export function failsCritically(rolled: TestRoll): boolean {
  return rolled.kind === 'sum' && rolled.critical;
}

function stepsSpread(test: SumTest, rules: SumRules): Spread {
  return spreadOf(everySumRoll(test, rules).map(stepsGained));
}

export function cooperationSpread(tests: SumTest[], rules: SumRules): Spread {
  return tests.map((test) => stepsSpread(test, rules)).reduce(added, nothing);
}

export function hoursSpread(work: SumTest, hours: number, rules: SumRules): Spread {
  return new Array<Spread>(hours).fill(stepsSpread(work, rules)).reduce(added, nothing);
}

/** The successes of a whole stint, from before its Endurance test, for a worker who does not push on. */
export function stintSpread(endurance: SumTest, work: SumTest, rules: SumRules): Spread {
  const hourly = stepsSpread(work, rules);
  let worked = nothing;
  let total: Spread = [];
  for (const chance of stepsSpread(endurance, rules)) {
    const shorter = total;
    total = worked.map((share, successes) => (shorter[successes] ?? 0) + share * chance);
    worked = added(worked, hourly);
  }
  return total;
}
