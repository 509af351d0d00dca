import type { Skill } from '@shared/rules/games';
import type { SumRules } from '@shared/rules/house-rules';
import type { Term } from '@shared/rules/rolls';
import { sumSheet, type SumSheet } from '@shared/rules/sheets';

export function newSumSheet(rules: SumRules, extra: boolean): SumSheet {
  const scores = Object.fromEntries(rules.aptitudes.map(({ id }) => [id, extra ? 30 : 40]));
  return sumSheet.parse({ game: 'sum', scores, extra });
}

/** Talents included. Null when the sheet gives the aptitude no value. */
export function aptitudeTotal(sheet: SumSheet, aptitude: string): number | null {
  const base = sheet.scores[aptitude];
  if (base === undefined) return null;
  return sheet.talents.reduce((total, { score, bonus }) => total + (score === aptitude ? bonus : 0), base);
}

export function levelIn(sheet: SumSheet, skill: Skill): number {
  return Math.max(0, ...sheet.skills.filter((line) => line.skill === skill.id).map((line) => line.level));
}

export function sumSkillTerm(sheet: SumSheet, skill: Skill, rules: SumRules): Term {
  return { amount: levelIn(sheet, skill) * rules.bonusPerLevel, name: skill.name };
}

export function armourOf(sheet: SumSheet): number {
  return sheet.armour.reduce((total, { protection }) => total + protection, 0);
}
