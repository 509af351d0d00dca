import { refuse } from '@shared/problems';
import type { Score, Skill } from '@shared/rules/games';
import type { SumRules } from '@shared/rules/house-rules';
import { sumSheet, type SumSheet } from '@shared/rules/sheets';
import type { SheetRules } from '../game-system';
import { nameAndFigure } from '../typed-figure';
import { likelyReach } from '../weapon-reach';
import { tensOf } from './test';

export function aptitudeOf({ aptitudes }: SumRules, id: string): Score {
  return aptitudes.find((aptitude) => aptitude.id === id) ?? refuse('rules.unknown', { id });
}

/** Talents included. Null when the sheet gives the aptitude no value. */
export function aptitudeTotal(sheet: SumSheet, aptitude: string): number | null {
  const base = sheet.scores[aptitude];
  if (base === undefined) return null;
  return sheet.talents.reduce((total, { score, bonus }) => total + (score === aptitude ? bonus : 0), base);
}

/** The aptitudes are added first: 45 and 38 give 8 dice, not 7. */
function poolSize(sheet: SumSheet, reach: 'melee' | 'ranged'): number {
  const total = (aptitude: string): number => Math.max(0, aptitudeTotal(sheet, aptitude) ?? 0);
  return tensOf(total('agility') + total(reach === 'ranged' ? 'perception' : 'strength'));
}

function levelIn(sheet: SumSheet, skill: Skill): number {
  return Math.max(0, ...sheet.skills.filter((line) => line.skill === skill.id).map((line) => line.level));
}

export function armourOf(sheet: SumSheet): number {
  return sheet.armour.reduce((total, { protection }) => total + protection, 0);
}

export const sumSheets: SheetRules<SumSheet> = {
  create(kind, rules) {
    const extra = kind === 'extra';
    const scores = Object.fromEntries(rules.sum.aptitudes.map(({ id }) => [id, extra ? 30 : 40]));
    return sumSheet.parse({ game: 'sum', scores, extra });
  },
  essentials: () => ({}),
  offered: () => null,
  edited: (_, after) => after,
  checks: ({ talents }, rules) =>
    talents.map(({ score }, index) => [`talents.${index}.score`, () => aptitudeOf(rules.sum, score)]),
  newWeapon(typed) {
    const { name, figure } = nameAndFigure(typed);
    return { name, power: figure, reach: likelyReach(name) };
  },
  scoreTotal: aptitudeTotal,
  scoreFor: (skill) => skill.score,
  mayUse: (sheet, skill) => !skill.advanced || levelIn(sheet, skill) > 0,
  skillTerm: (sheet, skill, _, rules) => ({
    amount: levelIn(sheet, skill) * rules.sum.bonusPerLevel,
    name: skill.name,
  }),
  bonusPerLevel: (rules) => rules.sum.bonusPerLevel,
  pools: (sheet) => ({ melee: poolSize(sheet, 'melee'), ranged: poolSize(sheet, 'ranged') }),
};
