import { noInput } from '@shared/inputs';
import { label } from '@shared/lang';
import { refuse } from '@shared/problems';
import { command } from '../operation';
import { openSession, sessions } from '../sessions/sessions';

export const eveningOperations = {
  'session.end': command(label('session end', 'la fin de séance'), noInput, ({ db, now }) => {
    const { id } = openSession(db) ?? refuse('session.none');
    return sessions.update(db, id, { endedAt: now.toISOString() });
  }),
};
