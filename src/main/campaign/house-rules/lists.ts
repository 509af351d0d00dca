import { verbatim, type Label } from '@shared/language/lang';
import { fold, wordsOf } from '@shared/language/text';
import type { Game } from '@shared/rules/games';
import type { HouseRules } from '@shared/rules/house-rules';
import type { RuleList, RuleSection } from '@shared/rules/rule-sections';
import { defaultRules } from '@main/rules/defaults';

export interface ListedRule {
  id: string;
  name: Label;
  game?: Game;
}

export function listIn(rules: HouseRules, list: RuleList): ListedRule[] {
  return list === 'states' ? rules.states : rules.sum[list];
}

/** The result is unchecked: `adoptRules` validates it. */
export function withList(rules: HouseRules, list: RuleList, items: ListedRule[]): HouseRules {
  const changed = { [list]: items };
  return list === 'states' ? { ...rules, ...changed } : { ...rules, sum: { ...rules.sum, ...changed } };
}

export function withDefault(rules: HouseRules, section: RuleSection): HouseRules {
  if (section === 'sigil') return { ...rules, sigil: defaultRules.sigil };
  if (section !== 'sum') return withList(rules, section, listIn(defaultRules, section));
  const { aptitudes, difficulties, skills, tracks } = rules.sum;
  return { ...rules, sum: { ...defaultRules.sum, aptitudes, difficulties, skills, tracks } };
}

/** The id comes from the name, so that two campaigns that add the same skill can swap rules files. */
function newRule(list: RuleList, name: string, game: Game, takenIds: string[]): ListedRule {
  const stem = `own-${wordsOf(name)
    .join('-')
    .replace(/[^\w-]/g, '')
    .slice(0, 50)}`;
  let id = stem;
  for (let count = 2; takenIds.includes(id); count++) id = `${stem}-${count}`;
  const blank = {
    aptitudes: {},
    difficulties: { modifier: 0 },
    skills: { score: 'reasoning', advanced: false },
    tracks: { points: 6, rest: 1, levels: [] },
    states: { game, persistent: false, effects: [] },
  }[list];
  return { id, name: verbatim(name), ...blank };
}

/** The rule to add under this name: one that was put aside, which characters still have, or else a new one. */
export function ruleNamed(rules: HouseRules, list: RuleList, name: string, game: Game): ListedRule {
  const aside: ListedRule[] = list === 'difficulties' ? [] : (rules.retired?.[list] ?? []);
  const taken = [...listIn(rules, list), ...aside].map(({ id }) => id);
  const same = (rule: ListedRule): boolean =>
    (rule.game ?? game) === game && Object.values(rule.name).map(fold).includes(fold(name));
  return aside.find(same) ?? newRule(list, name, game, taken);
}
