import type { Initiative } from '@shared/campaign/fights';
import type { HouseRules } from '@shared/rules/house-rules';
import { sumOf } from '@shared/rules/rolls';
import type { Sheet } from '@shared/rules/sheets';
import { rollEach, type Dice } from './dice/dice';
import { stateTerms, woundTerms, type Actor } from './modifiers';
import { systems } from './systems';

export function initiativeDice(sheet: Sheet): number {
  return systems[sheet.game].initiative.dice(sheet);
}

/** The highest d10, which does not explode. `weapon` is undefined until one is declared. */
export function rollInitiative(
  actor: Actor,
  weapon: string | null | undefined,
  dice: Dice,
  rules: HouseRules,
): Initiative {
  const faces = rollEach(Array<number>(initiativeDice(actor.sheet)).fill(10), dice);
  const terms = [
    { amount: Math.max(...faces) },
    ...systems[actor.sheet.game].initiative.terms(actor.sheet, weapon, rules),
    ...stateTerms(actor, rules, ({ on }) => on === 'initiative'),
    ...woundTerms(actor, rules, 'initiative'),
  ];
  return { total: sumOf(terms), faces, terms };
}

/** The initiative, then what breaks a tie. Empty for someone who has not rolled. */
export function standingOf(sheet: Sheet, initiative: Initiative | null): number[] {
  if (!initiative) return [];
  const system = systems[sheet.game];
  return [
    initiative.total,
    ...system.initiative.tieBreaks.map((id) => system.sheets.scoreTotal(sheet, id) ?? 0),
  ];
}
