import { z } from 'zod';
import { mostCoins } from '../campaign/belongings';
import { count, longText, modifier, name, rowId, shortText, stableId } from '../inputs';
import { fillDefaults } from './defaults';
import { shares, type Game } from './games';

const score = z.int().min(0).max(999);
const few = z.int().min(0).max(99);

function list<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(200).default([]);
}

/** `worldId` marks a world's own thing, which stays behind at a hop. */
const item = z.object({ name, worldId: rowId.nullable().default(null) });
/** Dice that a piece of equipment adds to the shares of a Sum pool. */
const shareDice = z.partialRecord(z.enum(shares), z.int().min(-20).max(20)).default({});

const common = z.object({
  /** By ability or aptitude id. One that is absent has no value, which is not 0. */
  scores: z.record(stableId, score).default({}),
  skills: list(z.object({ skill: stableId, focus: shortText.default(''), level: z.int().min(0).max(5) })),
  /** Points lost, by track, so that raising a maximum heals nothing and wounds nobody. */
  wounds: z.record(stableId, count).default({}),
  powers: list(z.object({ name, cost: few.default(1), text: longText.default('') })),
  gear: list(item.extend({ quantity: count.default(1), description: z.string().max(2000).default('') })),
  /** A line for each coin. The `main` one of a world takes any new name that the GM gives that world's money. */
  purse: list(item.extend({ quantity: z.int().min(0).max(mostCoins), main: z.boolean().default(false) })),
});

export const sigilSheet = common.extend({
  game: z.literal('sigil'),
  /** A minor NPC's one percentage, for every test. */
  minor: score.nullable().default(null),
  hitPoints: count.min(1),
  /** How many d10 are rolled for initiative. */
  initiative: z.int().min(1).max(20).default(1),
  resistance: few.default(0),
  bones: few.default(0),
  maxBones: few.default(0),
  weapons: list(item.extend({ damage: shortText, focus: z.enum(['melee', 'ranged', 'brawling']) })),
  armour: list(item.extend({ protection: few })),
  casting: shortText.default(''),
  drive: longText.default(''),
  background: longText.default(''),
  oddity: longText.default(''),
  perks: longText.default(''),
});

export const sumSheet = common.extend({
  game: z.literal('sum'),
  /** An extra has only general health, and little of it. */
  extra: z.boolean().default(false),
  /** Replaces the campaign's number of general health points, for a creature. */
  generalHealth: count.min(1).nullable().default(null),
  talents: list(z.object({ name, score: stableId, bonus: modifier })),
  weapons: list(
    item.extend({
      reach: z.enum(['melee', 'ranged']),
      power: few,
      initiative: modifier.default(0),
      dice: shareDice,
    }),
  ),
  armour: list(item.extend({ protection: few, dice: shareDice })),
});

export const sheet = z.discriminatedUnion('game', [sigilSheet, sumSheet]);

export type SigilSheet = z.infer<typeof sigilSheet>;
export type SumSheet = z.infer<typeof sumSheet>;
export type Sheet = SigilSheet | SumSheet;
export type SigilWeapon = SigilSheet['weapons'][number];
export type SumWeapon = SumSheet['weapons'][number];

export type SheetOf<G extends Game> = Extract<Sheet, { game: G }>;

/** A character keeps one sheet per game. */
export type Sheets = { [G in Game]?: SheetOf<G> };

const sheetsByGame = z.object({ sigil: sigilSheet, sum: sumSheet });

/** So a new field with a default needs no migration. */
export function completeSheets(stored: Sheets): void {
  fillDefaults(sheetsByGame, stored);
}
