import type { Fight } from '@shared/campaign/fights';
import type { Db } from '@main/storage/db';
import { isUnvisited } from './places';

/** A character's place in one fight. */
interface Post extends Pick<Fight, 'status'> {
  hidden: number;
  onTable: number;
}

function postsOf(db: Db, characterId: number): Post[] {
  return db.all(
    'SELECT hidden, status, onTable FROM combatant JOIN fight ON fight.id = fightId WHERE characterId = ?',
    characterId,
  );
}

function isUnderWay({ status }: Post): boolean {
  return status === 'running' || status === 'paused';
}

const publicEntriesAbout =
  'SELECT 1 FROM entry_subject JOIN entry ON entry.id = entryId WHERE characterId = ? AND NOT secret';

function isOfParty(db: Db, characterId: number): boolean {
  return db.has("SELECT 1 FROM character WHERE id = ? AND kind = 'player'", characterId);
}

/** One of the party, or someone that a public entry is about. */
export function hasBeenMet(db: Db, characterId: number): boolean {
  return isOfParty(db, characterId) || db.has(publicEntriesAbout, characterId);
}

/** Met under this very name, and not only under an earlier one. */
export function isKnownAs(db: Db, characterId: number, name: string): boolean {
  return (
    isOfParty(db, characterId) ||
    db.has(`${publicEntriesAbout} AND instr(facts, ?)`, characterId, JSON.stringify(name))
  );
}

/** The journal has told the players of something that they did or suffered, under their name. */
export function hasActedInPublic(db: Db, characterId: number): boolean {
  const deeds = `${publicEntriesAbout} AND facts ->> 'kind' IN ('blow', 'action', 'rolled', 'health')`;
  return db.has(deeds, characterId);
}

/** Hidden in some fight, even one that has ended: it never revealed them. */
export function wasNeverRevealed(db: Db, characterId: number): boolean {
  return postsOf(db, characterId).some(({ hidden }) => hidden);
}

/** Hidden in a fight, and met nowhere else: that they exist at all is a secret. */
export function liesInWait(db: Db, characterId: number): boolean {
  return wasNeverRevealed(db, characterId) && !hasBeenMet(db, characterId);
}

/**
 * Whether whatever happens to them now is for the GM alone: they are hidden, or in the fight that is being
 * prepared, or not met yet and kept for later, in another fight or in a world to come.
 */
export function isOutOfSight(db: Db, characterId: number): boolean {
  const posts = postsOf(db, characterId);
  if (posts.some((post) => post.hidden && (post.onTable || isUnderWay(post)))) return true;
  const who = db.get<{ worldId: number | null }>(
    "SELECT worldId FROM character WHERE id = ? AND kind <> 'player'",
    characterId,
  );
  if (!who || posts.some(({ status }) => status === 'running')) return false;
  if (posts.some(({ onTable }) => onTable)) return true;
  const keptForLater =
    posts.some(({ hidden, status }) => hidden || status === 'prepared') || isUnvisited(db, who.worldId);
  return keptForLater && !hasBeenMet(db, characterId);
}
