import { z } from 'zod';
import { isAbandoned } from '@shared/campaign/sessions';
import { currencies } from '@shared/campaign/worlds';
import { count, longText, rowId } from '@shared/inputs';
import { label, langs } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { award } from '../ledger/ledger';
import { command, query } from '../operation';
import { characters } from '../roster/characters';
import { closeLeftOpen } from '../sessions/left-open';
import { activeAt, closeSession, openSession, sessions } from '../sessions/sessions';
import { draftRecap } from './recap';

const lang = z.enum(langs);
const anAward = z.object({ characterId: rowId, currency: z.enum(currencies), amount: count });

export const sessionEndOperations = {
  'session.draftRecap': query(z.object({ id: rowId, lang }), ({ db }, input) =>
    draftRecap(db, sessions.get(db, input.id), input.lang),
  ),

  'session.end': command(
    label('session end', 'la fin de séance'),
    z.object({ awards: z.array(anAward).max(200).default([]), recap: longText.optional() }),
    (context, { awards, recap }) => {
      const { db } = context;
      const open = openSession(db) ?? refuse('session.none');
      const last = activeAt(db, open);
      // Ended the morning after, it did not last all night, and its awards belong to the evening.
      const now = isAbandoned(last, context.now) ? new Date(last) : context.now;
      for (const { characterId, currency, amount } of awards) {
        award({ ...context, now }, characters.get(db, characterId), currency, amount);
      }
      return closeSession(db, sessions.update(db, open.id, { recap }), now.toISOString());
    },
  ),

  /** Nobody was there to end it, so its recap is drafted unless the GM had written one. */
  'session.closeLeftOpen': command(
    label('session end', 'la fin de séance'),
    z.object({ lang }),
    (context, input) => {
      const { db } = context;
      const closed = closeLeftOpen(context, openSession(db) ?? refuse('session.none'));
      return sessions.update(db, closed.id, { recap: closed.recap || draftRecap(db, closed, input.lang) });
    },
  ),
};
