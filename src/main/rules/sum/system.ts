import { verbatim } from '@shared/language/lang';
import type { SumRoll, SumTest } from '@shared/rules/rolls';
import type { SumSheet } from '@shared/rules/sheets';
import type { GameSystem } from '../game-system';
import { sumHealth } from './health';
import { sumNpcs } from './npcs';
import { aptitudeOf, aptitudeTotal, sumSheets } from './sheet';
import { judgeSum, luckRoll, overruled, sumOdds, tensOf } from './test';
import { mayPushOn, stepsGained } from './work';

export const sum: GameSystem<SumSheet, SumTest, SumRoll> = {
  lists: ({ sum: { aptitudes, skills, difficulties, tracks } }) => ({
    scores: aptitudes,
    skills,
    difficulties: difficulties.map(({ id, name, modifier }) => ({ value: id, name, modifier })),
    tracks,
  }),

  sheets: sumSheets,

  health: sumHealth,

  initiative: {
    dice: () => 1,
    terms(sheet, declared, rules) {
      const tens = ['empathy', 'agility'].map((id) => ({
        amount: tensOf(aptitudeTotal(sheet, id) ?? 0),
        name: aptitudeOf(rules.sum, id).name,
      }));
      // Until a weapon is declared, the sheet's first is the one in hand.
      const weapon =
        declared === undefined ? sheet.weapons[0] : sheet.weapons.find(({ name }) => name === declared);
      return weapon?.initiative
        ? [...tens, { amount: weapon.initiative, name: verbatim(weapon.name) }]
        : tens;
    },
    tieBreaks: ['agility', 'empathy'],
  },

  tests: {
    create: (working) => ({ kind: 'sum', ...working, luck: false }),
    luck: luckRoll,
    recovery: null,
    judge: (test, faces, rules) => judgeSum(test, faces, rules.sum),
    odds: (test, rules) => sumOdds(test, rules.sum),
    degree: ({ steps }) => steps,
    overruled,
    swapped: () => null,
  },

  tasks: { gain: stepsGained, mayPushOn, joustScore: 'empathy' },

  npcs: sumNpcs,
};
