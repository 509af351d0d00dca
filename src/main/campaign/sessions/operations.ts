import { z } from 'zod';
import type { Attendee, Session } from '@shared/campaign/sessions';
import { day, longText, noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { inField, refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { command, query } from '../operation';
import { refileSessions } from '../stays/sessions';
import { filterChoices, findSessions, sessionFilter } from './browse';
import {
  activeAt,
  attendanceOf,
  lastEndedSession,
  openSession,
  partyNames,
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

const details = z.object({ number: z.int().min(0).max(99_999), title: shortText, day, recap: longText });

export const sessionOperations = {
  'session.current': query(noInput, ({ db }) => {
    const open = openSession(db);
    return open ? { ...open, activeAt: activeAt(db, open) } : null;
  }),

  /** The one that “previously” tells. */
  'session.previous': query(noInput, ({ db }) => lastEndedSession(db) ?? null),

  'session.list': query(sessionFilter, ({ db }, filter) => findSessions(db, filter)),

  'session.filters': query(noInput, ({ db }) => filterChoices(db)),

  /** Without `id`, or when that one is gone, the latest. */
  'session.get': query(z.object({ id: rowId.optional() }), ({ db }, { id }) => {
    const session = sessions.find(db, 'id = ?', id ?? null) ?? openSession(db) ?? lastEndedSession(db);
    if (!session) return null;
    const canReopen = !openSession(db) && lastEndedSession(db)?.id === session.id;
    return { ...session, attendance: rollCall(db, session), worlds: worldsVisited(db, session), canReopen };
  }),

  'session.start': command(
    label('session start', 'le début de séance'),
    z.object({ title: shortText.optional() }),
    (context, { title }) => startSession(context, title),
  ),

  /** The last session goes on: it was left open on purpose, or ended too soon. */
  'session.carryOn': command(label('session resumption', 'la reprise de séance'), noInput, ({ db, now }) => {
    const { id } = openSession(db) ?? lastEndedSession(db) ?? refuse('session.none');
    return sessions.update(db, id, { endedAt: null, leftAt: null, resumedAt: now.toISOString() });
  }),

  'session.update': command(
    label('session edit', 'la modification de la séance'),
    details.partial().extend({ id: rowId }),
    ({ db, step }, { id, ...patch }) => {
      const { number } = patch;
      if (number !== undefined && sessions.find(db, 'number = ? AND id <> ?', number, id)) {
        inField('number', () => refuse('session.numberTaken', { number }));
      }
      step.mergeKey = `session:${id}:${Object.keys(patch).join()}`;
      sessions.update(db, id, patch);
      if (patch.day) refileSessions(db);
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
