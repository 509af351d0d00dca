import type { Target } from '@shared/campaign/kinds';
import type { Link, Note } from '@shared/campaign/notes';
import { fold } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import { hasBeenMet, isKnownAs, isOutOfSight, liesInWait } from './people';
import { isUnvisited } from './places';

function isBeyondReach(db: Db, characterId: number): boolean {
  const who = db.get<{ worldId: number | null }>('SELECT worldId FROM character WHERE id = ?', characterId);
  return !who || isUnvisited(db, who.worldId);
}

/**
 * A GM-only note or task, a world that the travellers have not reached and whatever is in it, someone out of sight,
 * or a fight or a task that has not begun. What has been deleted may have been any of these.
 */
export function isSecret(db: Db, { kind, id }: Target): boolean {
  switch (kind) {
    case 'world':
      return isUnvisited(db, id);
    case 'character':
      return isBeyondReach(db, id) || isOutOfSight(db, id);
    case 'fight':
      return !db.has("SELECT 1 FROM fight WHERE id = ? AND status <> 'prepared'", id);
    case 'task':
      return !db.has("SELECT 1 FROM task WHERE id = ? AND status <> 'prepared' AND NOT secret", id);
    // The players may see a picture, but never read its name.
    case 'picture':
      return true;
    case 'note': {
      const note = db.get<Pick<Note, 'worldId' | 'characterId'>>(
        'SELECT worldId, characterId FROM note WHERE id = ? AND NOT secret',
        id,
      );
      if (!note || isUnvisited(db, note.worldId)) return true;
      return note.characterId !== null && isSecret(db, { kind: 'character', id: note.characterId });
    }
  }
}

/**
 * Revealing a secret tells whom or where it is about: a person, a place or a faction of a world that has been reached,
 * unless they are hidden in a fight. Any other name may be only the GM's label for something.
 */
export function isNamedByRevealing(db: Db, { kind, id }: Target): boolean {
  if (kind === 'character') return !isBeyondReach(db, id) && !liesInWait(db, id);
  if (kind !== 'note') return false;
  const page = db.get<Pick<Note, 'worldId'>>(
    "SELECT worldId FROM note WHERE id = ? AND kind IN ('place', 'faction') AND characterId IS NULL",
    id,
  );
  return page !== undefined && !isUnvisited(db, page.worldId);
}

export const withheld = '…';

function overlap(words: string, name: string): boolean {
  return fold(words).includes(fold(name)) || fold(name).includes(fold(words));
}

/**
 * What the players read for a link whose target is now called `name`. Until they have met someone, it is the
 * words that the GM wrote, unless those are the very name that is being kept from them.
 */
export function publicName(db: Db, written: Link, name: string): string {
  const { kind, id } = written;
  if (kind !== 'character') return isSecret(db, written) ? withheld : name;
  // First: a name that turned into dots would tell the players that its bearer lies in wait.
  if (isKnownAs(db, id, name)) return name;
  if (isBeyondReach(db, id)) return withheld;
  if (isOutOfSight(db, id)) return overlap(written.name, name) ? withheld : written.name;
  // A new name may be who they really are, and a note that was handed out is read as it changes.
  return hasBeenMet(db, id) && !isKnownAs(db, id, written.name) ? name : written.name;
}

/** Words that the GM chose for a link are the players' to read, unless they are the name of something secret. */
export function publicAlias(db: Db, written: Link, name: string): string {
  return overlap(written.name, name) && publicName(db, written, name) === withheld ? withheld : written.name;
}
