import type { Entry, Facts } from '@shared/journal/entry';
import type { Context } from '../operation';
import { isOutOfSight } from '../visibility/people';
import { currentStay } from '../worlds/worlds';
import { appendEntry } from './entries';
import { sessionInPlay } from './left-open';

interface Circumstances {
  /** The characters that it is about. */
  subjects?: number[];
  secret?: boolean;
  rollId?: number;
}

/** Writes to the journal. Play outside a session starts one, and a subject out of sight makes the entry GM-only. */
export function record(
  context: Context,
  facts: Facts,
  { subjects = [], secret, rollId }: Circumstances = {},
): Entry {
  const { db, now } = context;
  const entry = {
    at: now.toISOString(),
    sessionId: sessionInPlay(context).id,
    stayId: currentStay(db).id,
    facts,
    rollId,
    secret: Boolean(secret) || subjects.some((id) => isOutOfSight(db, id)),
  };
  return appendEntry(db, entry, subjects);
}

export function recordStory(
  context: Context,
  kind: 'line' | 'scene',
  { text, secret }: { text: string; secret: boolean },
): Entry {
  // Its first words tell one line from another in the undo history.
  context.step.subject = text.replace(/^(.{40}).+/su, '$1…');
  return record(context, { about: 'story', kind, text }, { secret });
}
