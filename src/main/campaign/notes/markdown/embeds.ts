import type { Target } from '@shared/campaign/kinds';
import type { Note } from '@shared/campaign/notes';
import type { Range } from '@shared/markdown/code';
import { frontMatterOf, withoutHidden } from '@shared/markdown/hidden';
import type { Reference } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { readOf } from '../../kinds';
import type { Audience } from '../../visibility/audience';
import { isSecret } from '../../visibility/links';
import { blanked } from './lines';
import { sectionsOf } from './sections';

/** A text that is not stored yet has no id. */
export type Drawn = Pick<Note, 'text'> & Partial<Pick<Note, 'id'>>;

export interface Nesting {
  /** The note being read, after those that it is embedded in. */
  within: (number | undefined)[];
  /** Shared by all that one note embeds. */
  left: { embeds: number; characters: number };
}

const deepest = 4;

export function newNesting(noteId: number | undefined): Nesting {
  return { within: [noteId], left: { embeds: 50, characters: 2_000_000 } };
}

function only(text: string, { from, to }: Range): string {
  return blanked(text.slice(0, from)) + text.slice(from, to);
}

export function bodyOf(text: string): string {
  return only(text, { from: frontMatterOf(text)?.to ?? 0, to: text.length });
}

/** The text that a reference draws in. Null when it is only a link: to something secret, to itself, or one too many. */
export function embeddedIn(
  db: Db,
  { embed, heading }: Reference,
  target: Target,
  audience: Audience,
  { within, left }: Nesting,
): { text: string; nesting: Nesting } | null {
  if (!embed || target.kind !== 'note' || (within.includes(target.id) && !heading)) return null;
  if (within.length > deepest || left.embeds-- <= 0 || left.characters <= 0) return null;
  if (audience === 'players' && isSecret(db, target)) return null;
  const written = readOf(db, target, 'text') ?? '';
  left.characters -= written.length;
  // Hidden text goes first: a section cut out of the middle of a comment would have lost its marks.
  const text = audience === 'players' ? withoutHidden(written) : bodyOf(written);
  const range = heading ? sectionsOf(text)(heading) : { from: 0, to: text.length };
  return range && { text: only(text, range), nesting: { within: [...within, target.id], left } };
}
