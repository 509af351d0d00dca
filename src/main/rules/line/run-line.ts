import { refuse } from '@shared/problems';
import type { HouseRules } from '@shared/rules/house-rules';
import { isTest, type Odds, type Outcome, type PoolRoll } from '@shared/rules/rolls';
import { diceFrom, mostDiceForOdds, type Die } from '../dice/dice';
import { meanOf, rollFormula } from '../dice/formula';
import { rollTest, testOdds } from '../judge';
import { finishChance } from '../sigil/extended-task';
import { meanSuccesses, rollPool, winChance } from '../sum/pool';
import type { RollLine } from './read-line';

/** `typed` is what follows `=`; without it, `die` is rolled. */
export function rollLine(line: RollLine, typed: string | undefined, die: Die, rules: HouseRules): Outcome {
  if (isTest(line)) return rollTest(line, diceFrom(typed, die), rules);
  switch (line.kind) {
    case 'pool':
      return rollPools(line.size, line.against, typed, die);
    case 'plain':
      return rollFormula(line.formula, diceFrom(typed, die));
    case 'task':
      return refuse('line.taskIsOddsOnly');
  }
}

function rollPools(size: number, defence: number | null, typed: string | undefined, die: Die): PoolRoll {
  const sides = typed?.split('/');
  if (sides && sides.length > (defence === null ? 1 : 2)) refuse('dice.slash');
  const pool = rollPool(size, diceFrom(sides?.[0], die));
  const against = defence === null ? null : rollPool(defence, diceFrom(sides && (sides[1] ?? ''), die));
  return { kind: 'pool', pool, against, success: pool.successes > (against?.successes ?? 0) };
}

export function lineOdds(line: RollLine, rules: HouseRules): Odds {
  if (isTest(line)) return testOdds(line, rules);
  switch (line.kind) {
    case 'task':
      return { kind: 'task', success: finishChance(line.test, line.score, line.attempts, rules.sigil) };
    case 'pool': {
      const against = line.against ?? 0;
      if (line.size + against > mostDiceForOdds) refuse('dice.tooManyForOdds', { limit: mostDiceForOdds });
      return { kind: 'pool', mean: meanSuccesses(line.size), success: winChance(line.size, against) };
    }
    case 'plain':
      return { kind: 'plain', mean: meanOf(line.formula) };
  }
}
