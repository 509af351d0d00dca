import { refuse } from '@shared/problems';
import type { Tested } from '@shared/problems/play';
import type { Game, Score, Skill } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { defaultRules } from './defaults';
import { systems } from './systems';

/** For a roll made outside any campaign. */
export const defaultRulebook: Rulebook = { ...defaultRules, worldSkills: [] };

export function scoresOf(book: Rulebook, game: Game): Score[] {
  return systems[game].lists(book).scores;
}

export function skillsOf(book: Rulebook, game: Game): Skill[] {
  const { scores, skills } = systems[game].lists(book);
  const ofThisWorld = book.worldSkills.filter((skill) => scores.some(({ id }) => id === skill.score));
  return [...skills, ...ofThisWorld];
}

/** With `what`, the refusal says what kind of rule is missing: its id means nothing to a GM who removed it. */
export function lookUp<Rule extends { id: string }>(rules: Rule[], id: string, what?: Tested): Rule {
  return rules.find((rule) => rule.id === id) ?? refuse('rules.unknown', { id, ...(what && { what }) });
}
