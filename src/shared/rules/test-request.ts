import { z } from 'zod';
import { game, modifier, rowId, shortText, stableId } from '../inputs';

/** What the GM asks for. The rules turn it into a `Test`, with its working. */
export const testRequest = z.object({
  /** By default, the game of the current world. */
  game: game.optional(),
  characterId: rowId.optional(),
  /** The number to start from, when there is no sheet. */
  base: z.int().min(0).max(999).optional(),
  score: stableId.optional(),
  skill: stableId.optional(),
  focus: shortText.optional(),
  /** A step of Sum's ladder by its id, or a number. */
  difficulty: z.union([stableId, modifier]).optional(),
  modifier: modifier.optional(),
  advantage: z.boolean().optional(),
  disadvantage: z.boolean().optional(),
  /** Who spends a Bone to buy this test an advantage. */
  boneFrom: rowId.optional(),
  /** A success ends the character's fright. */
  recovery: z.boolean().optional(),
  /** In a Sigil & Shadow fight, it is one of the character's actions: it takes their penalty, and adds to it. */
  asAction: z.boolean().optional(),
  luck: z.boolean().optional(),
});

export type TestRequest = z.infer<typeof testRequest>;
