import { isAbandoned, type Session } from '@shared/campaign/sessions';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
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

/** Whatever was played after `cut` becomes the next session, with its awards, its plan and the tasks that it ended. */
function splitAfter(db: Db, { id }: Session, cut: string): void {
  const first = entries.find(db, 'sessionId = ? AND at > ? ORDER BY id', id, cut);
  if (!first) return;
  const next = startSession({ db, now: new Date(first.at) });
  sessions.update(db, next.id, { stayId: first.stayId });
  for (const table of ['entry', 'ledger_line', 'plan']) {
    db.run(`UPDATE ${table} SET sessionId = ? WHERE sessionId = ? AND at > ?`, next.id, id, cut);
  }
  db.run(
    `UPDATE task SET sessionId = ? WHERE sessionId = ? AND id IN (
       SELECT taskId FROM task_entry JOIN entry ON entry.id = entryId
       WHERE entry.sessionId = ? AND milestone LIKE 'ended %')`,
    next.id,
    id,
    next.id,
  );
}

/** Ended the morning after, it did not last all night. Reopened, it ends later only if that same evening went on. */
function endingOf({ leftAt, closedAt, resumedAt }: Session, last: string, now: Date): string {
  if (closedAt && resumedAt && (last <= resumedAt || isAbandoned(closedAt, new Date(resumedAt))))
    return closedAt;
  return leftAt !== null || isAbandoned(last, now) ? last : now.toISOString();
}

/** The one way in which a session ends. If play resumed after a long silence, the next one is then open. */
export function closeOpenSession({ db, now }: QueryContext): Session {
  const session = openSession(db) ?? refuse('session.none');
  const last = session.leftAt ?? activeAt(db, session);
  const closed = closeSession(db, session, endingOf(session, last, now));
  if (session.leftAt) splitAfter(db, session, session.leftAt);
  return closed;
}
