import { z } from 'zod';
import { query } from '../operation';
import { entries } from './entries';

export const journalOperations = {
  'journal.latest': query(z.object({ limit: z.int().min(1).max(5000) }), ({ db }, { limit }) =>
    entries.where(db, 'true ORDER BY id DESC LIMIT ?', limit),
  ),
};
