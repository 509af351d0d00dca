import { z } from 'zod';
import type { Framing } from '@shared/campaign/pictures';
import { rowId } from '@shared/inputs';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';

/** `known` goes by the id of a world: it is what the players have learned there. */
export const subject = z.object({
  kind: z.enum(['character', 'world', 'note', 'session', 'picture', 'known']),
  id: rowId,
});
/** A `passage` of a note is kept as it was shown: after an edit, its line could be another's. */
export type Subject = z.infer<typeof subject> & { passage?: string };

/** At most one of `subject` and `picture` is set. */
export interface Shown {
  blank: boolean;
  subject: Subject | null;
  picture: string | null;
  /** Of a library's picture. Null for all of it. */
  framing: Framing | null;
  /** In a fight, a picture leaves room for the turn order. */
  beside: boolean;
}

const display = table<Shown & { id: number }>('display', {
  json: ['subject', 'framing'],
  flags: ['blank', 'beside'],
});

/** The campaigns whose display was blanked while their file could not store that. */
export const unstoredBlanks = new WeakSet<Db>();

export function whatIsShown(db: Db): Shown {
  const stored = display.find(db, 'true') ?? {
    blank: false,
    subject: null,
    picture: null,
    framing: null,
    beside: false,
  };
  return { ...stored, blank: stored.blank || unstoredBlanks.has(db) };
}

export function changeShown(db: Db, patch: Partial<Shown>): void {
  db.run('INSERT INTO display (id) VALUES (1) ON CONFLICT DO NOTHING');
  display.update(db, 1, patch);
}
