import { z } from 'zod';
import type { Attendee, Session } from '@shared/campaign/sessions';
import { clockTime, day, longText, noInput, rowId, sessionNumber, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { clockTimeOf, dayOf, hoursOn } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { command, query } from '../operation';
import { refileSessions, staysOfSession, staysOn } from '../stays/sessions';
import { allStays, worlds } from '../worlds/worlds';
import { filterChoices, findSessions, sessionFilter } from './browse';
import { checkNumberFree, numbersFollowDates, renumber } from './past';
import {
  activeAt,
  attendanceOf,
  lastEndedSession,
  openSession,
  partyNames,
  sessionHeadings,
  sessions,
  startSession,
  worldsVisited,
} from './sessions';

/** Those on record, then the rest of today's party, so that a forgotten one can be added. */
function rollCall(db: Db, session: Session): Attendee[] {
  const known = attendanceOf(db, session);
  const others = partyNames(db).filter(({ id }) => !known.some((one) => one.id === id));
  return [...known, ...others.map((one) => ({ ...one, present: false }))];
}

/** On the day of a hop, or between two stays, the date does not tell which one it was played in. */
function stayChoices(db: Db, session: Session): { id: number; name: string; chosen: boolean }[] {
  const [held, ...others] = staysOfSession(db, session);
  const possible = others.length > 0 ? [] : staysOn(allStays(db), session.day);
  if (possible.length < 2) return [];
  return possible.map(({ id, worldId }) => ({ id, name: worlds.get(db, worldId).name, chosen: id === held }));
}

function clockTimesOf({ startedAt, endedAt }: Session): { start: string; end: string | null } {
  return { start: clockTimeOf(startedAt), end: endedAt && clockTimeOf(endedAt) };
}

/** An open session has no end to set. */
function withHours(session: Session, given: { start?: string; end?: string }): Partial<Session> {
  if (given.start === undefined && given.end === undefined) return {};
  const held = clockTimesOf(session);
  const { start = held.start, end = held.end ?? start } = given;
  const hours = hoursOn(dayOf(new Date(session.startedAt)), start, end);
  return session.endedAt ? hours : { startedAt: hours.startedAt };
}

const details = z.object({
  number: sessionNumber,
  title: shortText,
  day,
  start: clockTime,
  end: clockTime,
  /** One of its `stayChoices`. */
  stayId: rowId,
  recap: longText,
  /** The draft that this recap was written from. */
  draft: longText,
});

export const sessionOperations = {
  'session.current': query(noInput, ({ db }) => {
    const open = openSession(db);
    return open ? { ...open, activeAt: activeAt(db, open) } : null;
  }),

  /** The one that “previously” tells. */
  'session.previous': query(noInput, ({ db }) => lastEndedSession(db) ?? null),

  'session.list': query(sessionFilter, ({ db }, filter) => findSessions(db, filter)),

  'session.choices': query(noInput, ({ db }) => sessionHeadings(db)),

  'session.inOrder': query(noInput, ({ db }) => numbersFollowDates(db)),

  'session.renumber': command(label('renumbering', 'la renumérotation'), noInput, ({ db }) => renumber(db)),

  'session.filters': query(noInput, ({ db }) => filterChoices(db)),

  /** Without `id`, or when that one is gone, the latest. */
  'session.get': query(z.object({ id: rowId.optional() }), ({ db }, { id }) => {
    const session = sessions.find(db, 'id = ?', id ?? null) ?? openSession(db) ?? lastEndedSession(db);
    if (!session) return null;
    const canReopen = !openSession(db) && lastEndedSession(db)?.id === session.id;
    return {
      ...session,
      ...clockTimesOf(session),
      attendance: rollCall(db, session),
      worlds: worldsVisited(db, session),
      stayChoices: stayChoices(db, session),
      canReopen,
    };
  }),

  'session.start': command(
    label('session start', 'le début de séance'),
    z.object({ title: shortText.optional() }),
    (context, { title }) => startSession(context, title),
  ),

  /** The last session goes on: it was left open on purpose, or ended too soon. */
  'session.carryOn': command(label('session resumption', 'la reprise de séance'), noInput, ({ db, now }) => {
    const { id, endedAt, closedAt } = openSession(db) ?? lastEndedSession(db) ?? refuse('session.none');
    return sessions.update(db, id, {
      endedAt: null,
      leftAt: null,
      resumedAt: now.toISOString(),
      closedAt: endedAt ?? closedAt,
    });
  }),

  'session.update': command(
    label('session edit', 'la modification de la séance'),
    details.partial().extend({ id: rowId }),
    ({ db, step }, { id, ...given }) => {
      const { start, end, stayId, ...patch } = given;
      if (patch.number !== undefined) checkNumberFree(db, patch.number, id);
      step.mergeKey = `session:${id}:${Object.keys(given).join()}`;
      sessions.update(db, id, { ...patch, ...withHours(sessions.get(db, id), { start, end }) });
      if (patch.day ?? stayId) refileSessions(db, { id, stayId });
      return sessions.get(db, id);
    },
  ),

  'session.attend': command(
    label('attendance', 'la présence'),
    z.object({ id: rowId, characterId: rowId, present: z.boolean() }),
    ({ db, step }, { id, characterId, present }) => {
      const session = sessions.get(db, id);
      const attendance = rollCall(db, session);
      const who = attendance.find((one) => one.id === characterId) ?? refuse('row.missing');
      who.present = present;
      step.subject = who.name;
      sessions.update(db, id, { attendance });
    },
  ),

  /** With its journal. What was played in it stands: wounds, tasks, experience. */
  'session.delete': command(
    label('session deletion', 'la suppression de la séance'),
    z.object({ id: rowId }),
    ({ db, step }, { id }) => {
      step.subject = sessions.get(db, id).title;
      db.run('DELETE FROM entry WHERE sessionId = ?', id);
      sessions.delete(db, id);
    },
  ),
};
