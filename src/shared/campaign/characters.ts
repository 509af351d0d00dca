import { label, type Label } from '../language/lang';
import type { Game, Score } from '../rules/games';
import type { Sheet, Sheets } from '../rules/sheets';

/** An `extra` is a copy of a template, or a bare name, and belongs to one fight. */
export type CharacterKind = 'player' | 'npc' | 'template' | 'extra';

export const attitudes = ['', 'ally', 'friendly', 'neutral', 'wary', 'hostile'] as const;
export type Attitude = (typeof attitudes)[number];

/** In the order in which they are given out. None is violet, which means a secret, or the gold of “now”. */
export const partyColours = ['blue', 'red', 'green', 'pink', 'teal', 'orange', 'lime', 'grey'] as const;
export type PartyColour = (typeof partyColours)[number];

/** What the GM writes of a character. Its schema, copies, search, imports and exports all follow this list. */
export const textFields = {
  role: { name: label('Role', 'Rôle'), long: false, gmOnly: false },
  playedBy: { name: label('Player', 'Joueur'), long: false, gmOnly: true },
  faction: { name: label('Faction', 'Faction'), long: false, gmOnly: true },
  mannerism: { name: label('Mannerism', 'Manie'), long: false, gmOnly: true },
  want: { name: label('Wants', 'Désir'), long: false, gmOnly: true },
  description: { name: label('Description', 'Description'), long: true, gmOnly: false },
  secrets: { name: label('Secrets', 'Secrets'), long: true, gmOnly: true },
  notes: { name: label('Notes', 'Notes'), long: true, gmOnly: true },
};
export type TextField = keyof typeof textFields;
export const textFieldIds = Object.keys(textFields) as TextField[];

export function byTextField<Value>(valueOf: (field: TextField) => Value): Record<TextField, Value> {
  return Object.fromEntries(textFieldIds.map((field) => [field, valueOf(field)])) as Record<TextField, Value>;
}

export interface Character extends Record<TextField, string> {
  id: number;
  kind: CharacterKind;
  name: string;
  /** Null for those who travel. */
  worldId: number | null;
  fightId: number | null;
  sheets: Sheets;
  /** Whether their dice are rolled at the table and typed in. */
  realDice: boolean;
  pinned: boolean;
  dead: boolean;
  archived: boolean;
  // Public.
  portrait: string | null;
  /** A player character has one, and nobody else. */
  colour: PartyColour | null;
  // GM only.
  attitude: Attitude;
  tags: string[];
}

export type Duration =
  /** `givenIn` is the fight that was running, in which it can still be given a length. */
  | { until: 'removed'; givenIn?: number }
  | { until: 'persistent' }
  | { until: 'fightEnd' }
  /** Until that world's time reaches `minute`. */
  | { until: 'time'; worldId: number; minute: number }
  /**
   * Each of its rounds holds one turn of its bearer. `turnIn` is the fight's round in which they had it: null while it
   * is still to come, and absent in format 1. `anchorId` is on whose turn the state was given.
   */
  | { until: 'rounds'; rounds: number; anchorId: number | null; countedIn: number; turnIn?: number | null }
  | { until: 'turnStart'; characterId: number; who: string }
  /** `begun` is false while the turn that will end it has yet to start. */
  | { until: 'turnEnd'; characterId: number; who: string; begun: boolean };

export interface State {
  id: number;
  characterId: number;
  /** The house rule that gives its effects; null for a state that the GM made up on the spot. */
  ruleId: string | null;
  name: Label;
  duration: Duration;
  /** The fight whose turns it is counted in. */
  fightId: number | null;
  secret: boolean;
}

export interface Track {
  id: string;
  name: Label;
  current: number;
  max: number;
}

export interface ScoreView extends Score {
  /** Talents included. */
  total: number | null;
}

export interface SkillView {
  skill: string;
  name: Label;
  focus: string;
  level: number;
  /** With the score that is offered first. */
  target: number | null;
}

/** What a row of the roster or of a fight shows. */
export interface CharacterSummary extends Pick<
  Character,
  | 'id'
  | 'kind'
  | 'name'
  | 'portrait'
  | 'colour'
  | 'role'
  | 'attitude'
  | 'mannerism'
  | 'pinned'
  | 'dead'
  | 'realDice'
> {
  /** General health first. Empty without a sheet for the game being played. */
  tracks: Track[];
  states: State[];
  down: boolean;
}

/** A character with everything that the rules derive from their sheet in one game. */
export interface CharacterView extends Character, CharacterSummary {
  game: Game;
  sheet: Sheet | null;
  scores: ScoreView[];
  skills: SkillView[];
}

/** What a printed card adds, for a fight. Both are null without a sheet. */
export interface CharacterCard extends CharacterView {
  /** Unhurt, and with the sheet's first weapon. */
  initiative: { dice: number; bonus: number } | null;
  pools: Record<'melee' | 'ranged', number> | null;
}
