import { z } from 'zod';
import { rowId } from '@shared/inputs';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';

export const subject = z.object({ kind: z.enum(['character', 'world', 'note', 'session']), id: rowId });
export type Subject = z.infer<typeof subject>;

/** At most one of `subject` and `picture` is set. */
export interface Shown {
  blank: boolean;
  subject: Subject | null;
  picture: string | null;
}

const display = table<Shown & { id: number }>('display', { json: ['subject'], flags: ['blank'] });

/** The campaigns whose display was blanked while their file could not store that. */
export const unstoredBlanks = new WeakSet<Db>();

export function whatIsShown(db: Db): Shown {
  const stored = display.find(db, 'true') ?? { blank: false, subject: null, picture: null };
  return { ...stored, blank: stored.blank || unstoredBlanks.has(db) };
}

export function changeShown(db: Db, patch: Partial<Shown>): void {
  db.run('INSERT INTO display (id) VALUES (1) ON CONFLICT DO NOTHING');
  display.update(db, 1, patch);
}
