import type { Band, CardFigures } from '@shared/rule-cards/card';
import type { HouseRules } from '@shared/rules/house-rules';
import { winChance } from './sum/pool';
import { everySumRoll } from './sum/test';

const exampleTarget = 55;
const largestPool = 7;

/** The rolls that give each verdict against one target, lowest first. */
function bandsOf(rules: HouseRules): Band[] {
  const test = { kind: 'sum' as const, title: [], terms: [], target: exampleTarget, luck: false };
  const rolls = everySumRoll(test, rules.sum).sort((a, b) => a.roll - b.roll);
  const bands: Band[] = [];
  for (const { roll, success, steps, exceptional, critical } of rolls) {
    const shown = exceptional || critical ? null : steps;
    const last = bands.at(-1);
    if (last?.success === success && last.steps === shown) last.to = roll;
    else bands.push({ from: roll, to: roll, success, steps: shown });
  }
  return bands;
}

export function cardFigures(rules: HouseRules): CardFigures {
  const sizes = Array.from({ length: largestPool }, (_, index) => index);
  return {
    target: exampleTarget,
    bands: bandsOf(rules),
    hitChances: sizes.map((attack) => sizes.slice(0, -1).map((defence) => winChance(attack + 1, defence))),
  };
}
