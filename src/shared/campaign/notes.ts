import { onOneLine } from '../language/text';
import { linkKinds, type LinkKind, type Target } from './kinds';

export const ownerKinds = ['world', 'session', 'character'] as const;
export type OwnerKind = (typeof ownerKinds)[number];

/** What a note is on. Null stands for the campaign. */
export type Owner = { kind: OwnerKind; id: number } | null;

export const noteKinds = ['note', 'plan', 'place', 'faction'] as const;
export type NoteKind = (typeof noteKinds)[number];

export const longestNote = 1_000_000;

/** How many levels of notes there can be. */
export const deepestNote = 100;

export interface Note {
  id: number;
  kind: NoteKind;
  /** The note that it is nested in. */
  parentId: number | null;
  position: number;
  worldId: number | null;
  sessionId: number | null;
  characterId: number | null;
  /** GM only. */
  secret: boolean;
  /** Shown on the Table. */
  pinned: boolean;
  title: string;
  /** Markdown, as Obsidian also reads it, and links by id as `writeLink` writes them. */
  text: string;
  /** What a faction or a place is after. GM only. */
  want: string;
}

export interface NoteView extends Note {
  html: string;
  /** Goes with the number of a line of `html`, which means nothing after an edit. */
  version: string;
}

/** A line in a list of notes. */
export interface NoteSummary extends Pick<Note, 'id' | 'title' | 'secret' | 'pinned'> {
  opening: string;
  owner: Owner;
  /** A session's name is its number. */
  ownerName: string;
}

/** A line in the tree of notes. */
export type OutlineNote = Omit<NoteSummary, 'opening'> & Pick<Note, 'parentId' | 'kind'>;

export interface Link {
  kind: LinkKind;
  id: number;
  name: string;
}

export interface Suggestion extends Link {
  /** The other name by which it was found. */
  alias: string;
  /** The title of the note that it is nested in. */
  folder: string;
}

export function escapeMarkdown(text: string): string {
  return onOneLine(text.replace(/[\\`*_~[\]<>|&]/g, '\\$&'));
}

/** `[@Ondine](character:12)`. The id makes the link, so it survives a rename; the name is for the writer. */
export function writeLink({ kind, id, name }: Link): string {
  return `[@${escapeMarkdown(name)}](${kind}:${id})`;
}

const wholeAddress = new RegExp(String.raw`^(${linkKinds.join('|')}):(\d+)$`);

/** What `character:12` leads to. Null for any other address. */
export function targetAt(url: string): Target | null {
  const [, kind, id] = wholeAddress.exec(url) ?? [];
  return kind ? { kind: kind as LinkKind, id: Number(id) } : null;
}
