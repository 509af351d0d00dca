import { refuse } from '@shared/problems';
import { sigilAbilities, sigilSkills, type Game, type Score, type Skill } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { defaultRules } from './defaults';

/** For a roll made outside any campaign. */
export const defaultRulebook: Rulebook = { ...defaultRules, worldSkills: [] };

export function scoresOf(book: Rulebook, game: Game): Score[] {
  return game === 'sigil' ? sigilAbilities : book.sum.aptitudes;
}

export function skillsOf(book: Rulebook, game: Game): Skill[] {
  const scores = scoresOf(book, game);
  const ofThisWorld = book.worldSkills.filter((skill) => scores.some(({ id }) => id === skill.score));
  return [...(game === 'sigil' ? sigilSkills : book.sum.skills), ...ofThisWorld];
}

export function lookUp<Rule extends { id: string }>(rules: Rule[], id: string): Rule {
  return rules.find((rule) => rule.id === id) ?? refuse('rules.unknown', { id });
}
