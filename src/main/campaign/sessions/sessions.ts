import { isAbandoned, type Attendee, type Session } from '@shared/campaign/sessions';
import type { World } from '@shared/campaign/worlds';
import { refuse } from '@shared/problems';
import { dayOf } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { table } from '@main/storage/table';
import type { QueryContext } from '../operation';
import { latestFirst, staysOfSession, type SessionHeading } from '../stays/sessions';
import { currentStay, stays, worlds } from '../worlds/worlds';

export const sessions = table<Session>('session', { json: ['attendance'] });

export const openSession = remembered((db): Session | undefined => sessions.find(db, 'endedAt IS NULL'));

/** Latest first. */
export function sessionHeadings(db: Db): SessionHeading[] {
  return db.all(`SELECT id, number, title, day FROM session ORDER BY ${latestFirst}`);
}

export function lastEndedSession(db: Db): Session | undefined {
  return sessions.find(db, `endedAt IS NOT NULL ORDER BY ${latestFirst}`);
}

export function startSession({ db, now }: QueryContext, title = ''): Session {
  const open = openSession(db);
  if (open) refuse('session.open', { number: open.number });
  const number = (sessions.find(db, 'true ORDER BY number DESC')?.number ?? 0) + 1;
  const stayId = currentStay(db).id;
  return sessions.insert(db, { number, title, day: dayOf(now), startedAt: now.toISOString(), stayId });
}

export function closeSession(db: Db, session: Session, endedAt: string): Session {
  return sessions.update(db, session.id, {
    endedAt,
    attendance: attendanceOf(db, session),
    leftAt: null,
    closedAt: null,
  });
}

/** The latest sign of play in it. */
export function activeAt(db: Db, { id, startedAt, resumedAt }: Session): string {
  const last = db.get<{ at: string }>(
    'SELECT at FROM entry WHERE sessionId = ? ORDER BY id DESC LIMIT 1',
    id,
  );
  const since = resumedAt ?? startedAt;
  return last && last.at > since ? last.at : since;
}

/** The open session, unless it has been silent for so long that the GM is between two evenings. */
export function sessionUnderWay({ db, now }: QueryContext): Session | undefined {
  const open = openSession(db);
  return open && !isAbandoned(activeAt(db, open), now) ? open : undefined;
}

export function partyNames(db: Db): Omit<Attendee, 'present'>[] {
  return db.all(
    "SELECT id, name FROM character WHERE kind = 'player' AND NOT archived AND NOT dead ORDER BY id",
  );
}

/** Until a session first ends, the whole party is at it, unless the GM has said otherwise. */
export function attendanceOf(db: Db, { id, attendance, endedAt, closedAt }: Session): Attendee[] {
  if (endedAt ?? closedAt) return attendance;
  // Whoever died during the evening was there for it.
  const fallen = db.all<Omit<Attendee, 'present'>>(
    `SELECT id, name FROM character WHERE kind = 'player' AND (archived OR dead) AND EXISTS (
       SELECT 1 FROM entry_subject JOIN entry ON entry.id = entryId
       WHERE characterId = character.id AND sessionId = ?)`,
    id,
  );
  return [...partyNames(db), ...fallen].map((member) => ({
    ...member,
    present: attendance.find((said) => said.id === member.id)?.present ?? true,
  }));
}

export function whoWasThere(db: Db, session: Session): string[] {
  return attendanceOf(db, session).flatMap(({ name, present }) => (present ? [name] : []));
}

export function worldsVisited(db: Db, session: Session): Pick<World, 'id' | 'name' | 'colour'>[] {
  const worldIds = new Set(staysOfSession(db, session).map((id) => stays.get(db, id).worldId));
  return [...worldIds].map((id) => {
    const { name, colour } = worlds.get(db, id);
    return { id, name, colour };
  });
}
