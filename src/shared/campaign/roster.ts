import { label, type Label } from '../language/lang';
import { matches } from '../language/text';
import type { Character, CharacterSummary, CharacterView, Track } from './characters';

/** The kinds that the GM keeps in the roster. An extra belongs to its fight. */
export const rosterKinds = ['player', 'npc', 'template'] as const;
export type RosterKind = (typeof rosterKinds)[number];

/** How capable an improvised NPC is. */
export const strengths = ['weak', 'ordinary', 'skilled', 'formidable'] as const;
export type Strength = (typeof strengths)[number];

export const strengthNames: Record<Strength, Label> = {
  weak: label('weak', 'faible'),
  ordinary: label('ordinary', 'ordinaire'),
  skilled: label('skilled', 'aguerri'),
  formidable: label('formidable', 'redoutable'),
};

/** A row of the Table's roster. */
export interface RosterMember extends Omit<CharacterSummary, 'tracks'> {
  /** Null without a sheet for this world's game. */
  health: Track | null;
  playedBy: string;
  /** The beginnings of what they want, and of their secrets. */
  want: string;
  secret: string;
  /** The number of the last session in which they appeared. */
  lastSeen: number | null;
  /** How many copies of them are in the fight on the Table. */
  copies: number;
  /** Only for the first row, which opens by itself: the Table then loads in one go. */
  whole: CharacterView | null;
}

export interface RosterGroup {
  /** `scene` holds those whom the plan's current scene links to, and `elsewhere` those of other worlds, who only a filter brings up. */
  place: 'scene' | 'party' | 'pinned' | 'world' | 'elsewhere';
  /** May be more than are listed. */
  count: number;
  members: RosterMember[];
}

/** A row of the Characters page. */
export interface Listing extends Pick<
  Character,
  | 'id'
  | 'name'
  | 'portrait'
  | 'colour'
  | 'worldId'
  | 'role'
  | 'faction'
  | 'attitude'
  | 'tags'
  | 'pinned'
  | 'dead'
  | 'archived'
> {
  kind: RosterKind;
  lastSeen: number | null;
}

/** What a roster's filter looks at. */
export function answersTo(
  { name, role, faction, tags }: Pick<Character, 'name' | 'role' | 'faction' | 'tags'>,
  typed: string,
): boolean {
  return matches([name, role, faction, ...tags].join(' '), typed);
}

/** Where a value is on a sheet: `['weapons', 0, 'damage']`. */
export type SheetPath = (string | number)[];

/** The parts of a sheet that are lists of lines. Only Sum has talents. */
export const sheetLists = ['skills', 'talents', 'weapons', 'armour', 'powers', 'gear'] as const;
export type SheetList = (typeof sheetLists)[number];
