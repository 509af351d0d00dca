import type { Description } from '@shared/journal/description';
import type { RollRecord } from './roll-record';

// A chronicle is a run of blocks, already worded and already cleared for its readers. Each format only sets
// them. Every string is plain text, except a note's two bodies. Pictures are hashes.

export interface Person {
  name: string;
  portrait: string | null;
  role: string;
  description: string;
  /** Empty for the players. */
  secrets: { label: string; text: string }[];
  notes: Note[];
}

export interface Cover {
  type: 'cover';
  kicker: string;
  title: string;
  byline: string;
  edition: string;
  picture: string | null;
  colour: string;
  party: Pick<Person, 'name' | 'portrait'>[];
}

export interface Stop {
  world: string;
  byline: string;
  colour: string;
  days: number;
  /** Null when the stay has no heading in this chronicle. */
  anchor: string | null;
  sessions: { anchor: string; number: number; title: string }[];
}

export interface Timeline {
  type: 'timeline';
  title: string;
  stops: Stop[];
}

export interface Heading {
  type: 'heading';
  of: 'stay' | 'session' | 'appendix' | 'topic';
  /** The cover is 1. */
  level: number;
  title: string;
  kicker?: string;
  byline?: string;
  anchor?: string;
  picture?: string | null;
  colour?: string;
  secret?: boolean;
}

export interface Passage {
  type: 'passage';
  /** A premise has none. */
  label: string;
  text: string;
  secret: boolean;
}

export interface Note {
  type: 'note';
  title: string;
  markdown: string;
  html: string;
  secret: boolean;
}

export interface List {
  type: 'list';
  label: string;
  items: { text: string; detail: string; secret: boolean }[];
}

export interface Cast {
  type: 'cast';
  people: Person[];
}

export interface Moment {
  type: 'entry';
  at: string;
  session: number;
  world: string;
  description: Description;
  /** For a scene, a hop or a round: its level among the headings. */
  level?: number;
  roll?: RollRecord;
  secret: boolean;
  starred: boolean;
  struck: boolean;
}

export type Block = Cover | Timeline | Heading | Passage | Note | List | Cast | Moment;

/** Sets a chronicle in one format, a page of blocks at a time. */
export interface Writer {
  write(blocks: Block[]): string;
  /** What goes before and after it all. Asked last, since it may depend on what was written. */
  frame(): [before: string, after: string];
}

/** Nothing for an empty text, so that no chronicle has a label over a blank. */
export function passage(label: string, text: string, secret = false): Passage[] {
  return text.trim() ? [{ type: 'passage', label, text: text.trim(), secret }] : [];
}

export function list(label: string, items: List['items']): List[] {
  return items.length > 0 ? [{ type: 'list', label, items }] : [];
}
