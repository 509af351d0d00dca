import { z } from 'zod';
import { linkKinds } from './campaign/kinds';
import { langs } from './language/lang';
import type { ProblemCode } from './problems';
import { games, type Game } from './rules/games';

export const rowId = z.int().positive();
/** The stable id of a score, skill, state or track: it survives a rename. */
export const stableId = z.string().regex(/^[a-z0-9][\w:-]{0,63}$/i);
export const longestName = 200;
export const name = z.string().trim().min(1).max(longestName);
export const longestShortText = 500;
export const shortText = z.string().trim().max(longestShortText);
export const longText = z.string().max(200_000);
export const modifier = z.int().min(-999).max(999);
export const highestCount = 9999;
export const count = z.int().min(0).max(highestCount);
export const share = z.number().min(0).max(1);
export const game: z.ZodType<Game, Game> = z.enum(games);
export const lang = z.enum(langs);
export const linkTarget = z.object({ kind: z.enum(linkKinds), id: rowId });
export const day = z.iso.date();
/** On the GM's wall: `20:30`. */
export const clockTime = z.iso.time({ precision: -1 });
export const sessionNumber = z.int().min(0).max(99_999);
export const bothLanguages = z.object({ en: name, fr: name });
/** Real dice as the GM typed them. Absent, the app rolls. */
export const typedDice = z.string().max(4000).optional();
export const noInput = z.object({});

/** Makes a `refine` fail with one of our own messages. */
export function failsWith(code: ProblemCode): { error: string } {
  return { error: code };
}
