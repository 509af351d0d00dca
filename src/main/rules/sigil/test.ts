import type { SigilRules } from '@shared/rules/house-rules';
import type { Edge, Odds, Pair, SigilRoll, SigilTest, SigilVerdict } from '@shared/rules/rolls';
import { allPairs, shareOf } from '../dice/dice';

/** Together they cancel, and neither stacks. */
export function edgeOf(advantage: boolean, disadvantage: boolean): Edge {
  if (advantage === disadvantage) return 'none';
  return advantage ? 'advantage' : 'disadvantage';
}

function verdictOf([tens, units]: Pair, target: number, rules: SigilRules): SigilVerdict {
  const roll = tens * 10 + units || (rules.pair === 'oneTo100' ? 100 : 0);
  const automatic = rules.automaticResults && (roll <= 5 || roll >= 95);
  return { roll, success: automatic ? roll <= 5 : roll <= target, crucial: tens === units };
}

/** Any success beats any failure; a success is better high, and a failure low. */
function merit({ roll, success }: SigilVerdict): number {
  return success ? roll : -1 - roll;
}

export function judgeSigil(test: SigilTest, faces: Pair, rules: SigilRules): SigilRoll {
  const asRolled = verdictOf(faces, test.target, rules);
  if (test.edge === 'none' || asRolled.crucial) return { ...test, ...asRolled, faces, other: null };
  const turned = verdictOf([faces[1], faces[0]], test.target, rules);
  const [best, worst] = merit(turned) > merit(asRolled) ? [turned, asRolled] : [asRolled, turned];
  const [kept, other] = test.edge === 'advantage' ? [best, worst] : [worst, best];
  return { ...test, ...kept, faces, other };
}

/** The player takes the other order of an advantage. Null when there is no choice to make. */
export function swapped(rolled: SigilRoll): SigilRoll | null {
  const { roll, success, crucial, other, edge } = rolled;
  return other && edge === 'advantage' ? { ...rolled, ...other, other: { roll, success, crucial } } : null;
}

export function everySigilRoll(test: SigilTest, rules: SigilRules): SigilRoll[] {
  return allPairs.map((faces) => judgeSigil(test, faces, rules));
}

export function sigilOdds(test: SigilTest, rules: SigilRules): Odds {
  const rolls = everySigilRoll(test, rules);
  return {
    kind: 'sigil',
    success: shareOf(rolls, ({ success }) => success),
    crucialSuccess: shareOf(rolls, ({ success, crucial }) => crucial && success),
    crucialFailure: shareOf(rolls, ({ success, crucial }) => crucial && !success),
  };
}
