import { z } from 'zod';
import { shortText } from '@shared/inputs';
import { query } from '../operation';
import { search } from './search';

export const searchOperations = {
  'search.find': query(
    z.object({ typed: shortText, limit: z.int().min(1).max(1000).default(20) }),
    ({ db }, { typed, limit }) => search(db, typed, limit),
  ),
};
