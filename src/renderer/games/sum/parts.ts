import { signed } from '@shared/language/format';
import type { SumSheet } from '@shared/rules/sheets';
import type { GameParts } from '../../app/game-parts';
import { screen } from '../../app/screen.svelte';
import { conditionText } from '../../condition/words';
import Turn from '../../fights/sum/SumTurn.svelte';
import { rulesText } from '../../house-rules/words';
import { sheetText } from '../../roster/sheet/words';
import { later } from '../../ui/later';

export const sum: GameParts<SumSheet> = {
  Sheet: later(() => import('./SumSheet.svelte')),
  Turn,
  TestOptions: null,

  cardLines({ talents, weapons }) {
    const t = sheetText[screen.lang];
    return [
      [t.lists.talents, talents.map(({ name, bonus }) => `${name} ${signed(bonus)}`)],
      [t.lists.weapons, weapons.map(({ name, power }) => `${name} ${power}`)],
    ];
  },

  glance({ weapons }) {
    const t = conditionText[screen.lang];
    return { weapons: weapons.map(({ name, power }) => `${name}, ${t.power} ${power}`), others: [] };
  },

  settings({ sum: rules }) {
    const t = rulesText[screen.lang];
    return [
      { label: t.steps, path: ['steps'], chosen: rules.steps, names: t.stepWays },
      { label: t.initiativeEachRound, path: ['initiativeEachRound'], checked: rules.initiativeEachRound },
      { label: t.cappedShares, path: ['cappedShares'], checked: rules.cappedShares },
      { label: t.rangedMargin, path: ['rangedMargin'], checked: rules.rangedMargin },
      { label: t.bonusPerLevel, path: ['bonusPerLevel'], amount: rules.bonusPerLevel },
      ...(['limb', 'head'] as const).flatMap((part) => [
        { label: t.aim[part].dice, path: ['aim', part, 'dice'], amount: rules.aim[part].dice },
        { label: t.aim[part].damage, path: ['aim', part, 'damage'], amount: rules.aim[part].damage },
      ]),
      { label: t.extraHealth, path: ['extraHealth'], amount: rules.extraHealth },
    ];
  },
};
