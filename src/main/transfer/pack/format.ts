import { z } from 'zod';
import { attitudes, byTextField, textFields } from '@shared/campaign/characters';
import { sides } from '@shared/campaign/fights';
import type { LinkKind } from '@shared/campaign/kinds';
import { longestNote, noteKinds } from '@shared/campaign/notes';
import {
  bothLanguages,
  count,
  game,
  linkTarget,
  longText,
  name,
  rowId,
  share,
  shortText,
  stableId,
} from '@shared/inputs';
import { longestList } from '@shared/rules/house-rules';
import { sheet } from '@shared/rules/sheets';
import { pictureHash } from '@main/campaign/pictures/files';
import { taskSetup } from '@main/campaign/tasks/setup';

// A pack names nothing of the campaign that it came from. A thing's id is its place in its list, from 1, and the world's is 1.

export const packFormat = 'paravent-world';

/** Goes up when an older Paravent would lose something by reading a pack. */
export const packVersion = 1;

export const header = z.looseObject({ format: z.literal(packFormat), version: z.int().min(1) });

const skill = z.object({
  id: stableId,
  name: bothLanguages,
  score: stableId,
  advanced: z.boolean().optional(),
});
const anyName = z.string().max(1000);

const character = z.object({
  kind: z.enum(['npc', 'template', 'extra']),
  name: anyName.min(1),
  /** An extra's. */
  fightId: rowId.nullable(),
  sheets: z.array(sheet).max(2),
  portrait: pictureHash.nullable(),
  dead: z.boolean(),
  archived: z.boolean(),
  ...byTextField((field) => (textFields[field].long ? longText : shortText).default('')),
  attitude: z.enum(attitudes),
  tags: z.array(name).max(50),
});

const note = z.object({
  kind: z.enum(noteKinds),
  /** An earlier note. */
  parentId: rowId.nullable(),
  /** Null for a note on the world. */
  characterId: rowId.nullable(),
  secret: z.boolean(),
  title: shortText,
  // Links grow as they are written by id.
  text: z.string().max(2 * longestNote),
  want: shortText,
  /** Who is at this place. */
  people: z.array(rowId),
});

const pin = z.object({
  x: share,
  y: share,
  label: shortText,
  link: linkTarget.nullable(),
  secret: z.boolean(),
});

const combatant = z.object({
  characterId: rowId,
  copyOf: anyName.nullable(),
  side: z.enum(sides),
  hidden: z.boolean(),
});

export const pack = z.object({
  secrets: z.boolean(),
  world: z.object({
    game,
    name,
    genre: shortText,
    premise: longText,
    secrets: longText,
    colour: z.string().regex(/^#[0-9a-f]{6}$/i),
    picture: pictureHash.nullable(),
    money: shortText,
    skills: z.array(skill.extend({ price: count })),
  }),
  /** What its sheets and tasks use beyond the published rules, and which the next campaign may lack. */
  borrowed: z.object({
    skills: z.array(skill).max(longestList),
    scores: z.array(z.object({ id: stableId, name: bothLanguages })).max(longestList),
  }),
  characters: z.array(character),
  notes: z.array(note),
  pictures: z.array(
    z.object({ name: anyName, folder: z.string().max(4096), hash: pictureHash, pins: z.array(pin) }),
  ),
  fights: z.array(
    z.object({ name: anyName, game, orderOnly: z.boolean(), combatants: z.array(combatant).max(200) }),
  ),
  tasks: z.array(taskSetup.extend({ game, noteId: rowId.nullable(), progress: count })),
  relations: z.array(
    z.object({ from: linkTarget, words: shortText.min(1), to: linkTarget, secret: z.boolean() }),
  ),
});

export type Pack = z.infer<typeof pack>;

/** In which a link's id is counted. */
export function listOf(from: Pack, kind: LinkKind): unknown[] {
  const { world, characters, notes, fights, tasks, pictures } = from;
  return {
    world: [world],
    character: characters,
    note: notes,
    fight: fights,
    task: tasks,
    picture: pictures,
  }[kind];
}

export function hashesIn({ world, characters, pictures }: Pack): Set<string> {
  const all = [
    world.picture,
    ...characters.map(({ portrait }) => portrait),
    ...pictures.map(({ hash }) => hash),
  ];
  return new Set(all.filter((hash) => hash !== null));
}
