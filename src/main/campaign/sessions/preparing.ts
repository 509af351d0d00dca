import { refuse } from '@shared/problems';
import type { Context } from '../operation';
import { entries } from './entries';
import { openSession, sessionUnderWay } from './sessions';

/**
 * Runs a command given away from the Table. With no session open, its rolls are only shown: the refusal that
 * carries them takes back all that they did.
 */
export function whilePreparing<Value>(context: Context, run: (context: Context) => Value): Value {
  const { db } = context;
  if (openSession(db)) return run({ ...context, preparing: !sessionUnderWay(context) });
  const before = entries.find(db, 'true ORDER BY id DESC')?.id ?? 0;
  const value = run({ ...context, preparing: true });
  const written = openSession(db) ? entries.where(db, 'id > ? ORDER BY id', before) : [];
  const rolled = written.flatMap(({ facts }) => (facts.about === 'roll' ? [facts] : []));
  return rolled.length > 0 ? refuse('session.notRecorded', { rolled }) : value;
}
