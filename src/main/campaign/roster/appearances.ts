import type { Character } from '@shared/campaign/characters';
import type { Session } from '@shared/campaign/sessions';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { record } from '../sessions/record';
import { sessionUnderWay } from '../sessions/sessions';
import { latestFirst } from '../stays/sessions';

// A character appeared in a session if one of its journal entries is about them.

/**
 * A column for a SELECT from `character`. What was written last may be about an old session, so it takes the latest
 * by date among their last 200 entries: enough for a year entered backwards, and bounded however long the journal.
 */
export const lastSeenColumn = `(
  SELECT number FROM entry JOIN session ON session.id = entry.sessionId
  WHERE entry.id IN (SELECT entryId FROM entry_subject WHERE characterId = character.id ORDER BY entryId DESC LIMIT 200)
  ORDER BY ${latestFirst} LIMIT 1
) AS lastSeen`;

/** Latest first. */
export function appearancesOf(db: Db, characterId: number): Pick<Session, 'id' | 'number' | 'title'>[] {
  return db.all(
    `SELECT id, number, title FROM session WHERE id IN (
       SELECT sessionId FROM entry_subject JOIN entry ON entry.id = entryId WHERE characterId = ?
     ) ORDER BY ${latestFirst}`,
    characterId,
  );
}

/**
 * An NPC who only talks leaves no roll in the journal, so bringing them on during a session is noted.
 * It is GM-only, since the GM may be a step ahead of the players.
 */
export function noteEntrance(context: Context, { id, kind, name }: Character): void {
  const session = sessionUnderWay(context);
  if (!session || kind !== 'npc' || appearancesOf(context.db, id).some((one) => one.id === session.id))
    return;
  record(context, { about: 'roster', kind: 'entrance', who: name }, { subjects: [id], secret: true });
}
