import { z } from 'zod';
import {
  attitudes,
  byTextField,
  partyColours,
  textFields,
  type Character,
} from '@shared/campaign/characters';
import { rosterKinds } from '@shared/campaign/roster';
import { longText, name, rowId, shortText } from '@shared/inputs';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { checkStored, pictureHash } from '../pictures/files';
import { worlds } from '../worlds/worlds';
import { noteEntrance } from './appearances';
import { characters } from './characters';
import { coloured } from './colours';

/** All that a character is apart from their sheets. */
export const profile = z
  .object({
    name,
    kind: z.enum(rosterKinds),
    worldId: rowId.nullable(),
    realDice: z.boolean(),
    pinned: z.boolean(),
    dead: z.boolean(),
    archived: z.boolean(),
    portrait: pictureHash.nullable(),
    colour: z.enum(partyColours),
    ...byTextField((field) => (textFields[field].long ? longText : shortText)),
    attitude: z.enum(attitudes),
    tags: z.array(name).max(50),
  })
  .partial();

export type Profile = z.infer<typeof profile>;

export function checkProfile(db: Db, { worldId, portrait }: Profile): void {
  if (worldId) worlds.get(db, worldId);
  if (portrait) checkStored(db, portrait);
}

export function changeProfile(context: Context, before: Character, patch: Profile): Character {
  checkProfile(context.db, patch);
  const kindChanged = patch.kind !== undefined && patch.kind !== before.kind;
  const character = characters.update(context.db, before.id, {
    // An extra who is given a place in the roster outlives their fight, and a new player character travels.
    ...(kindChanged && { fightId: null }),
    ...(kindChanged && patch.kind === 'player' && { worldId: null, realDice: true }),
    ...patch,
  });
  if (character.pinned && !before.pinned) noteEntrance(context, character);
  return coloured(context.db, character);
}
