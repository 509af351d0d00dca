import { z } from 'zod';
import { longText, noInput, shortText } from '@shared/inputs';
import { label } from '@shared/lang';
import { command, query } from '../operation';
import { record } from './record';
import { openSession, startSession } from './sessions';

export const sessionOperations = {
  'session.current': query(noInput, ({ db }) => openSession(db) ?? null),

  'session.start': command(
    label('session start', 'le début de séance'),
    z.object({ title: shortText.optional() }),
    (context, { title }) => startSession(context, title),
  ),

  'journal.write': command(
    label('journal line', 'la ligne de journal'),
    z.object({ text: longText.trim().min(1), secret: z.boolean().default(false) }),
    (context, { text, secret }) => record(context, { about: 'story', kind: 'line', text }, { secret }),
  ),
};
