import type { Initiative } from '@shared/campaign/fights';
import { verbatim } from '@shared/language/lang';
import type { HouseRules } from '@shared/rules/house-rules';
import { sumOf, type Term } from '@shared/rules/rolls';
import type { Sheet } from '@shared/rules/sheets';
import { scoreTotal } from './build-test';
import { rollEach, type Dice } from './dice/dice';
import { stateTerms, woundTerms, type Actor } from './modifiers';
import { lookUp } from './rulebook';
import { tensOf } from './sum/test';

export function initiativeDice(sheet: Sheet): number {
  return sheet.game === 'sigil' ? sheet.initiative : 1;
}

function sheetTerms(sheet: Sheet, weaponName: string | null | undefined, rules: HouseRules): Term[] {
  if (sheet.game === 'sigil') return [];
  const tens = ['empathy', 'agility'].map((id) => ({
    amount: tensOf(scoreTotal(sheet, id) ?? 0),
    name: lookUp(rules.sum.aptitudes, id).name,
  }));
  const weapon =
    weaponName === undefined ? sheet.weapons[0] : sheet.weapons.find(({ name }) => name === weaponName);
  return weapon?.initiative ? [...tens, { amount: weapon.initiative, name: verbatim(weapon.name) }] : tens;
}

/** The highest d10, which does not explode. Until a weapon is declared, the sheet's first is the one in hand. */
export function rollInitiative(
  actor: Actor,
  weapon: string | null | undefined,
  dice: Dice,
  rules: HouseRules,
): Initiative {
  const faces = rollEach(Array<number>(initiativeDice(actor.sheet)).fill(10), dice);
  const terms = [
    { amount: Math.max(...faces) },
    ...sheetTerms(actor.sheet, weapon, rules),
    ...stateTerms(actor, rules, ({ on }) => on === 'initiative'),
    ...woundTerms(actor, rules, 'initiative'),
  ];
  return { total: sumOf(terms), faces, terms };
}

/** The initiative, then what breaks a tie. Empty for someone who has not rolled. */
export function standingOf(sheet: Sheet, initiative: Initiative | null): number[] {
  const tieBreaks = sheet.game === 'sigil' ? ['dexterity'] : ['agility', 'empathy'];
  return initiative ? [initiative.total, ...tieBreaks.map((id) => scoreTotal(sheet, id) ?? 0)] : [];
}
