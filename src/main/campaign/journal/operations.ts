import { z } from 'zod';
import { longText, rowId, shortText } from '@shared/inputs';
import { describe, type Entry, type Facts } from '@shared/journal/entry';
import { label, verbatim } from '@shared/language/lang';
import { inField, refuse } from '@shared/problems';
import { command, query, type Context } from '../operation';
import { entries, latestEntries } from '../sessions/entries';
import { atEndOf, recordStory } from '../sessions/record';
import { sessions } from '../sessions/sessions';

const anEntry = z.object({ id: rowId });

/** A roll keeps its dice, and takes the text as what it was for. */
function reworded(facts: Facts, text: string): Facts {
  if (facts.kind === 'rolled') return { ...facts, purpose: text ? verbatim(text) : null };
  if (!text) inField('text', () => refuse('input.required'));
  if (facts.about === 'story') return { ...facts, text };
  const { style, figure, tone } = describe(facts, 'en');
  return { about: 'story', kind: 'reworded', text, style, figure, tone };
}

/** A correction is made from the roll's own row, which must therefore follow what the GM does to its entry. */
function rollOf({ facts, rollId }: Entry): number | null {
  return facts.kind === 'rolled' ? rollId : null;
}

/** Without `sessionId`, it is play. */
const audienceAndSession = z.object({ secret: z.boolean().default(false), sessionId: rowId.optional() });

function writingIn(context: Context, sessionId: number | undefined): Context {
  const session = sessionId === undefined ? undefined : sessions.get(context.db, sessionId);
  return session?.endedAt ? atEndOf(context, session) : context;
}

export const journalOperations = {
  'journal.latest': query(z.object({ limit: z.int().min(1).max(5000) }), ({ db }, { limit }) =>
    latestEntries(db, limit),
  ),

  'journal.ofSession': query(z.object({ sessionId: rowId }), ({ db }, { sessionId }) =>
    entries.where(db, 'sessionId = ? ORDER BY id', sessionId),
  ),

  'journal.write': command(
    label('journal line', 'la ligne de journal'),
    audienceAndSession.extend({ text: longText.trim().min(1) }),
    (context, written) => recordStory(writingIn(context, written.sessionId), 'line', written),
  ),

  'journal.markScene': command(
    label('new scene', 'la nouvelle scène'),
    audienceAndSession.extend({ text: shortText.min(1) }),
    (context, written) => recordStory(writingIn(context, written.sessionId), 'scene', written),
  ),

  'journal.star': command(
    label('star', 'l’étoile'),
    anEntry.extend({ starred: z.boolean() }),
    ({ db }, { id, starred }) => entries.update(db, id, { starred }),
  ),

  'journal.hide': command(
    label('change of audience', 'le changement de visibilité'),
    anEntry.extend({ secret: z.boolean() }),
    ({ db }, { id, secret }) => {
      const entry = entries.update(db, id, { secret });
      db.run('UPDATE roll SET secret = ? WHERE id = ?', Number(secret), rollOf(entry));
      return entry;
    },
  ),

  'journal.edit': command(
    label('journal edit', 'la modification du journal'),
    anEntry.extend({ text: longText.trim() }),
    ({ db, step }, { id, text }) => {
      step.mergeKey = `entry:${id}`;
      const entry = entries.update(db, id, { facts: reworded(entries.get(db, id).facts, text) });
      const purpose = text ? JSON.stringify(verbatim(text)) : null;
      db.run('UPDATE roll SET purpose = ? WHERE id = ?', purpose, rollOf(entry));
      return entry;
    },
  ),

  /** Changes nothing in the game. */
  'journal.delete': command(
    label('entry deletion', 'la suppression de l’entrée'),
    anEntry,
    ({ db }, { id }) => {
      entries.delete(db, id);
    },
  ),
};
