import type { SigilSheet } from '@shared/rules/sheets';
import type { GameParts } from '../../app/game-parts';
import { screen } from '../../app/screen.svelte';
import { conditionText } from '../../condition/words';
import Turn from '../../fights/sigil/SigilTurn.svelte';
import { rulesText } from '../../house-rules/words';
import EdgeFields from '../../rolls/EdgeFields.svelte';
import { sheetText } from '../../roster/sheet/words';
import { later } from '../../ui/later';

function weaponsOf({ weapons }: SigilSheet): string[] {
  return weapons.map(({ name, damage }) => `${name} ${damage}`);
}

export const sigil: GameParts<SigilSheet> = {
  Sheet: later(() => import('./SigilSheet.svelte')),
  Turn,
  TestOptions: EdgeFields,

  cardLines(sheet) {
    const t = sheetText[screen.lang];
    return [
      [t.resistance, sheet.resistance > 0 ? [String(sheet.resistance)] : []],
      [t.bones, sheet.maxBones > 0 ? ['○'.repeat(sheet.maxBones)] : []],
      [t.lists.weapons, weaponsOf(sheet)],
    ];
  },

  glance(sheet) {
    const t = conditionText[screen.lang];
    const resistance = sheet.resistance > 0 ? [`${t.resistance} ${sheet.resistance}`] : [];
    const bones = sheet.maxBones > 0 ? [`${t.bones} ${sheet.bones}`] : [];
    return { weapons: weaponsOf(sheet), others: [...resistance, ...bones] };
  },

  settings({ sigil: rules }) {
    const t = rulesText[screen.lang];
    return [
      { label: t.pair, path: ['pair'], chosen: rules.pair, names: t.pairs },
      { label: t.automaticResults, path: ['automaticResults'], checked: rules.automaticResults },
      { label: t.initiativeEachRound, path: ['initiativeEachRound'], checked: rules.initiativeEachRound },
      { label: t.furtherAction, path: ['furtherAction'], amount: rules.furtherAction, signed: true },
    ];
  },
};
