import { isAbandoned, type Session } from '@shared/campaign/sessions';
import type { Entry, Facts } from '@shared/journal/entry';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { isOutOfSight } from '../visibility/people';
import { currentStay } from '../worlds/worlds';
import { appendEntry, entries } from './entries';
import { sessionInPlay } from './left-open';
import { activeAt, lastEndedSession, openSession, sessions, sessionUnderWay } from './sessions';
import { lastStayOf } from '../stays/sessions';

interface Circumstances {
  /** The characters that it is about. */
  subjects?: number[];
  secret?: boolean;
  rollId?: number;
}

type Place = NonNullable<Context['when']>;

/** Reopened on a later day, a session is only being completed: it does not follow a hop that was made since it ended. */
function isBeingCompleted(db: Db, { id, closedAt, resumedAt, leftAt }: Session): boolean {
  if (!closedAt || !resumedAt || leftAt || !isAbandoned(closedAt, new Date(resumedAt))) return false;
  return !entries.find(db, "sessionId = ? AND at >= ? AND facts ->> 'kind' = 'hop'", id, resumedAt);
}

/** Where what is played at this instant goes. */
export function placeInPlay(context: Context): Place {
  const { db, now } = context;
  const session = sessionInPlay(context);
  const stayId = isBeingCompleted(db, session) ? lastStayOf(db, session) : currentStay(db).id;
  return { at: now.toISOString(), sessionId: session.id, stayId };
}

/** Writes to the journal. Play outside a session starts one, and a subject out of sight makes the entry GM-only. */
export function record(
  context: Context,
  facts: Facts,
  { subjects = [], secret, rollId }: Circumstances = {},
): Entry {
  const { db } = context;
  const entry = {
    ...(context.when ?? placeInPlay(context)),
    facts,
    rollId,
    secret: Boolean(secret) || subjects.some((id) => isOutOfSight(db, id)),
  };
  return appendEntry(db, entry, subjects);
}

/**
 * All that is recorded with the context that this gives goes to the session and the stay of `corrected`, and
 * starts no session. With no entry left to go by, it goes where `outsidePlay` puts it.
 */
export function correcting(context: Context, corrected: Entry | undefined): Context {
  if (!corrected) return outsidePlay(context);
  const { db, now } = context;
  const { sessionId, stayId } = corrected;
  const session = sessions.get(db, sessionId);
  // Unless its evening still goes on, it takes that evening's last instant, and so is no sign of play.
  const last = session.leftAt && corrected.at <= session.leftAt ? session.leftAt : activeAt(db, session);
  const at = session.endedAt ?? (isAbandoned(last, now) ? last : now.toISOString());
  return { ...context, when: { sessionId, stayId, at } };
}

/** For a reroll, a swap or an overrule, and for all that follows from it. */
export function correctingRoll(context: Context, rollId: number): Context {
  return correcting(context, entries.find(context.db, 'rollId = ?', rollId));
}

/** For tidying up: in the session under way if there is one, else after `about`, or at the end of the last session. */
export function outsidePlay(context: Context, about?: Entry): Context {
  const { db } = context;
  if (context.when || sessionUnderWay(context)) return context;
  if (about) return correcting(context, about);
  const last = openSession(db) ?? lastEndedSession(db);
  return last ? atEndOf(context, last) : context;
}

/** After all that a session holds, in the last stay that it was played in: after a closing hop, the one just left. */
export function endOf(context: Context, session: Session): Place {
  const { db, now } = context;
  const at = session.endedAt ?? (sessionUnderWay(context) ? now.toISOString() : activeAt(db, session));
  return { sessionId: session.id, stayId: lastStayOf(db, session), at };
}

export function atEndOf(context: Context, session: Session): Context {
  return { ...context, when: endOf(context, session) };
}

/** For a change to a sheet: made while preparing, it stands, and the journal does not tell of it. */
export function recordIfPlaying(context: Context, facts: Facts, circumstances: Circumstances): void {
  if (context.when ?? !context.preparing) record(context, facts, circumstances);
}

export function recordStory(
  context: Context,
  kind: 'line' | 'scene' | 'learned',
  { text, secret }: { text: string; secret: boolean },
): Entry {
  // Its first words tell one line from another in the undo history.
  context.step.subject = text.replace(/^(.{40}).+/su, '$1…');
  return record(context, { about: 'story', kind, text }, { secret });
}
