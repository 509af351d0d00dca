import { isAbandoned, type Session } from '@shared/campaign/sessions';
import type { QueryContext } from '../operation';
import { entries } from './entries';
import { activeAt, closeSession, openSession, sessions, startSession } from './sessions';

/** The session that play goes into. Play never waits for a question: a long silence is only noted. */
export function sessionInPlay(context: QueryContext): Session {
  const { db, now } = context;
  const open = openSession(db);
  if (!open) return startSession(context);
  const last = activeAt(db, open);
  return !open.leftAt && isAbandoned(last, now) ? sessions.update(db, open.id, { leftAt: last }) : open;
}

/** Closes it at its last entry. Whatever was played after the silence becomes the next session. */
export function closeLeftOpen({ db }: QueryContext, session: Session): Session {
  const endedAt = session.leftAt ?? activeAt(db, session);
  const closed = closeSession(db, session, endedAt);
  const first = entries.find(db, 'sessionId = ? AND at > ? ORDER BY id', session.id, endedAt);
  if (first) {
    const next = startSession({ db, now: new Date(first.at) });
    sessions.update(db, next.id, { stayId: first.stayId });
    db.run('UPDATE entry SET sessionId = ? WHERE sessionId = ? AND at > ?', next.id, session.id, endedAt);
  }
  return closed;
}
