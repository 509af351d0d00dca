import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { table } from '@main/storage/table';
import { handoutOf, type Handout } from '../display/handout';
import type { Shown, Subject } from '../display/shown';
import { isKnownAs } from '../visibility/people';

/** Something that the players keep on their phones. */
export interface GivenHandout extends Pick<Shown, 'picture'> {
  id: number;
  /** The `card` of a character or of a passage is what the players were given. */
  subject: (Subject & { card?: Handout }) | null;
  /** Null when it is for all. */
  characterId: number | null;
}

export const handouts = table<GivenHandout>('handout', { json: ['subject'] });

/** What the display would show of it. Null once it is deleted or, for a whole note, made GM-only. */
export function contentsOf(
  db: Db,
  { subject, picture }: Pick<GivenHandout, 'subject' | 'picture'>,
): Handout | null {
  const today = handoutOf(db, { subject, picture, blank: false, framing: null, beside: false });
  if (!today || !subject?.card) return today;
  const { id, card, passage } = subject;
  // Drawn again, its links would follow what the GM prepares: a name would turn into dots as its bearer lay in wait.
  if (passage) return card;
  if (today.title === card.title || isKnownAs(db, id, today.title)) return today;
  // A new name may be who they really are. A portrait that has been replaced may no longer be stored.
  return { ...card, picture: card.picture === today.picture ? card.picture : null };
}

const drawn = remembered((db, id: number) => contentsOf(db, handouts.get(db, id)));

export interface OwnHandout extends Handout {
  /** Nobody else was given it with them. */
  alone: boolean;
}

const mostKept = 50;

/** Latest first. */
export function handoutsFor(db: Db, characterId: number): OwnHandout[] {
  return handouts
    .where(db, 'characterId IS NULL OR characterId = ? ORDER BY id DESC LIMIT ?', characterId, mostKept)
    .flatMap((given) => {
      const handout = drawn(db, given.id);
      return handout ? [{ ...handout, alone: given.characterId !== null }] : [];
    });
}
