import { z } from 'zod';
import { bothLanguages, stableId } from '@shared/inputs';
import { label, type Label } from '@shared/language/lang';
import { explain, type Problem } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import { profile as editedProfile } from '@main/campaign/roster/profile';
import type { Destination } from './destination';

/** A state that outlasts a fight. Those that are counted in turns stay with their fight. */
const lastingState = z.object({
  ruleId: stableId.nullable().default(null),
  name: bothLanguages,
  persistent: z.boolean().default(false),
  secret: z.boolean().default(false),
});
export type LastingState = z.infer<typeof lastingState>;

export const profile = editedProfile
  .omit({ portrait: true, colour: true })
  .required()
  .extend({ states: z.array(lastingState).max(200) });
export type Profile = z.infer<typeof profile>;

/** Some fields of a sheet, each already valid. */
export type SheetPatch = Record<string, unknown>;

/** What a file says of one character. What it leaves out is absent, so that an update leaves it alone. */
export interface Draft {
  row: number;
  profile: Partial<Profile> & { name: string };
  sheets: Partial<Record<Game, SheetPatch>>;
  /** In base64. */
  portrait?: string;
  /** The hash of a portrait that was stored ahead of the import. */
  storedPortrait?: string;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function causeOf(problem: Problem): { cause: Label } {
  return { cause: label(explain(problem, 'en'), explain(problem, 'fr')) };
}

/** Row ids mean nothing in another campaign, so a file gives each `worldId` as the `world`'s name. */
export function portableJson(value: unknown, from: Destination, indent?: number): string {
  const named = (_: string, each: unknown): unknown => {
    if (!isRecord(each) || !('worldId' in each)) return each;
    const { worldId, ...rest } = each;
    return { ...rest, world: from.worldName(worldId as number | null) };
  };
  return JSON.stringify(value, named, indent);
}

/** The reverse, for a character or an item. `unknown` hears of each world that is not in the campaign. */
export function withWorldId(value: unknown, into: Destination, unknown: (name: string) => void): unknown {
  if (Array.isArray(value))
    return value.map((each) => (isRecord(each) ? withWorldId(each, into, unknown) : (each as unknown)));
  if (!isRecord(value)) return value;
  const { world, worldId: foreignId, ...rest } = value;
  if (typeof world !== 'string') return world === null ? { ...rest, worldId: null } : rest;
  const worldId = into.worldNamed(world);
  if (worldId === undefined) unknown(world);
  return { ...rest, worldId };
}
