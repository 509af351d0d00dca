import { refuse } from '@shared/problems';
import type { Session } from '@shared/sessions';
import { dayOf } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import type { QueryContext } from '../operation';

export const sessions = table<Session>('session');

export function openSession(db: Db): Session | undefined {
  return sessions.find(db, 'endedAt IS NULL');
}

export function startSession({ db, now }: QueryContext, title = ''): Session {
  const open = openSession(db);
  if (open) refuse('session.open', { number: open.number });
  const number = (sessions.find(db, 'true ORDER BY number DESC')?.number ?? 0) + 1;
  return sessions.insert(db, { number, title, day: dayOf(now), startedAt: now.toISOString() });
}
