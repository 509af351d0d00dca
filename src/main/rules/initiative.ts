import type { Initiative } from '@shared/campaign/fights';
import type { HouseRules } from '@shared/rules/house-rules';
import { sumOf, type Term } from '@shared/rules/rolls';
import type { Sheet } from '@shared/rules/sheets';
import { rollEach, type Dice } from './dice/dice';
import { stateTerms, woundTerms, type Actor } from './modifiers';
import { systems } from './systems';

export function initiativeDice(sheet: Sheet): number {
  return systems[sheet.game].initiative.dice(sheet);
}

export function initiativeBonuses(
  actor: Actor,
  weapon: string | null | undefined,
  rules: HouseRules,
): Term[] {
  return [
    ...systems[actor.sheet.game].initiative.terms(actor.sheet, weapon, rules),
    ...stateTerms(actor, rules, ({ on }) => on === 'initiative'),
    ...woundTerms(actor, rules, 'initiative'),
  ];
}

/** The tens of the highest total that a player may announce. With bonuses, 2 at least: theirs may not be typed in. */
export function initiativeTens(actor: Actor, weapon: string | null | undefined, rules: HouseRules): number {
  const bonuses = initiativeBonuses(actor, weapon, rules);
  return Math.max(bonuses.length > 0 ? 2 : 1, Math.floor((10 + sumOf(bonuses)) / 10));
}

/** The highest d10, which does not explode. */
export function keptFace(faces: number[]): number {
  return Math.max(...faces);
}

/** `weapon` is undefined until one is declared. */
export function rollInitiative(
  actor: Actor,
  weapon: string | null | undefined,
  dice: Dice,
  rules: HouseRules,
): Initiative {
  const faces = rollEach(Array<number>(initiativeDice(actor.sheet)).fill(10), dice);
  const terms = [{ amount: keptFace(faces) }, ...initiativeBonuses(actor, weapon, rules)];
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
