import { z } from 'zod';
import { bothLanguages, failsWith, game, modifier, stableId } from '../inputs';
import type { Label } from '../language/lang';
import { fold } from '../language/text';
import { generalTrack, shares, type Game, type Skill } from './games';

interface Named {
  id: string;
  name: Label;
  game?: Game;
}

/** Stored rules may hold both Maße and Masse, which `fold` makes one, and must stay valid. */
function keyOf(name: string): string {
  return fold(name.toLowerCase().replace(/[øłßđðþħıŋŧ]/g, encodeURIComponent));
}

// The roll line finds things by name, so two of a kind in one game may not share one.
function distinct(items: Named[]): boolean {
  const keys = items.flatMap(({ id, name, game = '' }) => [
    id,
    `${game} en ${keyOf(name.en)}`,
    `${game} fr ${keyOf(name.fr)}`,
  ]);
  return new Set(keys).size === keys.length;
}

export const longestList = 200;

function listOf<Item extends z.ZodType<Named>>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(longestList).refine(distinct, failsWith('input.duplicate'));
}

const named = z.object({ id: stableId, name: bothLanguages });
const few = z.int().min(0).max(20);

const effect = z.discriminatedUnion('on', [
  z.object({ on: z.literal('tests'), score: stableId.nullable(), amount: modifier }),
  z.object({ on: z.literal('initiative'), amount: modifier }),
  z.object({ on: z.literal('dice'), share: z.enum(shares), amount: z.int().min(-20).max(20) }),
]);

const stateRule = named.extend({ game, persistent: z.boolean(), effects: z.array(effect).max(20) });

const trackRule = named.extend({
  points: z.int().min(1).max(50),
  /** Points that a night's rest gives back. */
  rest: z.int().min(0).max(50),
  /** The first applies with 1 point lost, the second with 2; the last holds from there on. */
  levels: z.array(z.object({ tests: modifier, initiative: modifier })).max(50),
});

const difficultyRule = named.extend({ modifier });
const skillRule = named.extend({ score: stableId, advanced: z.boolean() });
const aimRule = z.object({ dice: few, damage: few });

/** Pools and initiative are computed from these, so they may be renamed but not removed. */
export const publishedAptitudes = ['strength', 'agility', 'endurance', 'perception', 'empathy', 'reasoning'];

/** Neither game publishes these. */
export const usualPrices = { skill: 2, score: 6, talent: 4, step: 5 };
export const usualNight = { hours: 8, until: 7 };

const price = z.int().min(0).max(999);

const eitherGame = {
  /** In experience. A skill's is multiplied by the level reached; the others buy `step` points. */
  prices: z
    .object({ skill: price, score: price, talent: price, step: z.int().min(1).max(50) })
    .default(usualPrices),
  /** A night's rest lasts at least `hours`, and at least until the clock next shows the hour `until`. */
  night: z.object({ hours: z.int().min(0).max(24), until: z.int().min(0).max(23) }).default(usualNight),
};

const sumRules = z
  .object({
    aptitudes: listOf(named).refine(
      (aptitudes) => publishedAptitudes.every((id) => aptitudes.some((aptitude) => aptitude.id === id)),
      failsWith('rules.publishedAptitude'),
    ),
    difficulties: listOf(difficultyRule),
    skills: listOf(skillRule),
    bonusPerLevel: z.int().min(0).max(50),
    steps: z.enum(['distance', 'tens']),
    initiativeEachRound: z.boolean(),
    cappedShares: z.boolean(),
    rangedMargin: z.boolean(),
    aim: z.object({ limb: aimRule, head: aimRule }),
    tracks: listOf(trackRule).refine(
      (tracks) => tracks.some((track) => track.id === generalTrack),
      failsWith('rules.generalTrack'),
    ),
    extraHealth: z.int().min(1).max(50),
    ...eitherGame,
  })
  .refine(({ skills, aptitudes }) => skills.every(({ score }) => aptitudes.some(({ id }) => id === score)), {
    ...failsWith('rules.skillAptitude'),
    path: ['skills'],
  });

const sigilRules = z.object({
  pair: z.enum(['zeroTo99', 'oneTo100']),
  automaticResults: z.boolean(),
  initiativeEachRound: z.boolean(),
  furtherAction: z.int().min(-100).max(0),
  ...eitherGame,
});

/** What was removed while characters still had it. Their values wait on their sheets, should it come back. */
const retiredRules = z.object({
  aptitudes: z.array(named),
  skills: z.array(skillRule),
  tracks: z.array(trackRule),
  states: z.array(stateRule),
});

export const houseRules = z.object({
  sigil: sigilRules,
  sum: sumRules,
  states: listOf(stateRule),
  retired: retiredRules.optional(),
});

export type HouseRules = z.infer<typeof houseRules>;
export type SigilRules = HouseRules['sigil'];
export type SumRules = HouseRules['sum'];
export type StateRule = z.infer<typeof stateRule>;
export type RetiredRules = z.infer<typeof retiredRules>;
export type Effect = z.infer<typeof effect>;

/** A skill that exists in one world only, bought with dream points at `price` a level. */
export interface WorldSkill extends Skill {
  price: number;
}

/** Everything that a roll may look up: the campaign's rules and the current world's own skills. */
export interface Rulebook extends HouseRules {
  worldSkills: WorldSkill[];
}
