import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { game, name, noInput, stableId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { generalTrack } from '@shared/rules/games';
import { houseRules, publishedAptitudes } from '@shared/rules/house-rules';
import { ruleLists, ruleSections, type RulePath } from '@shared/rules/rule-sections';
import { cardFigures } from '@main/rules/card-figures';
import { defaultRules } from '@main/rules/defaults';
import { lookUp } from '@main/rules/rulebook';
import { command, query } from '../operation';
import { validate } from '../validate';
import { theCampaign } from '../worlds/campaign';
import { addRule, adoptRules, holdersOf } from './adopt';
import { listIn, withDefault, withList } from './lists';

const change = label('house rules', 'les règles maison');
const list = z.enum(ruleLists);

/** Only replaces what is already there, so a path that went stale in another window is refused. */
function withValue(within: unknown, [key, ...rest]: RulePath, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof within !== 'object' || !within || !Object.hasOwn(within, key)) refuse('row.missing');
  const inner = withValue((within as Record<string, unknown>)[key], rest, value);
  return Array.isArray(within) ? within.with(Number(key), inner) : { ...within, [key]: inner };
}

export const houseRuleOperations = {
  'rules.status': query(noInput, ({ db }) => {
    const { rules } = theCampaign(db);
    return {
      changed: ruleSections.filter((section) => !isDeepStrictEqual(rules, withDefault(rules, section))),
      permanent: { aptitudes: publishedAptitudes, tracks: [generalTrack] },
    };
  }),

  /** The figures on the rule cards that take a rule to work out. */
  'rules.figures': query(noInput, ({ db }) => cardFigures(theCampaign(db).rules)),

  'rules.holders': query(z.object({ list }), ({ db }, input) =>
    input.list === 'difficulties' ? {} : holdersOf(db, input.list),
  ),

  'rules.set': command(change, z.object({ rules: houseRules }), (context, { rules }) =>
    adoptRules(context, rules),
  ),

  /** One value at a time, so that two quick edits cannot overwrite each other. */
  'rules.edit': command(
    change,
    z.object({
      path: z
        .array(z.union([z.string(), z.int()]))
        .min(2)
        .max(8),
      value: z.unknown(),
    }),
    (context, { path, value }) => {
      if (typeof value === 'number' || path.includes('name'))
        context.step.mergeKey = `rules ${path.join('.')}`;
      const edited = withValue(theCampaign(context.db).rules, path, value);
      return adoptRules(context, validate(houseRules, edited));
    },
  ),

  'rules.add': command(change, z.object({ list, name, game: game.default('sum') }), ({ db, step }, input) => {
    step.subject = input.name;
    return addRule(db, input.list, input.name, input.game);
  }),

  'rules.remove': command(change, z.object({ list, id: stableId }), (context, input) => {
    const { rules } = theCampaign(context.db);
    const live = listIn(rules, input.list);
    const removed = lookUp(live, input.id);
    return adoptRules(context, withList(rules, input.list, live.toSpliced(live.indexOf(removed), 1)));
  }),

  'rules.swap': command(change, z.object({ list, ids: z.tuple([stableId, stableId]) }), (context, input) => {
    const { rules } = theCampaign(context.db);
    const live = listIn(rules, input.list);
    const [one, other] = [lookUp(live, input.ids[0]), lookUp(live, input.ids[1])];
    const swapped = live.with(live.indexOf(one), other).with(live.indexOf(other), one);
    adoptRules(context, withList(rules, input.list, swapped));
  }),

  'rules.reset': command(
    label('house rules reset', 'le retour aux règles par défaut'),
    z.object({ section: z.enum(ruleSections).optional() }),
    (context, { section }) =>
      adoptRules(context, section ? withDefault(theCampaign(context.db).rules, section) : defaultRules),
  ),
};
