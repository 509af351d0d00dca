import { z } from 'zod';
import { query } from '../operation';
import { standingRoll } from '../rolls/standing';
import { latestEntries } from '../sessions/entries';
import { openSession, sessions } from '../sessions/sessions';

export const tableJournalOperations = {
  /** All that the Table's journal shows, in one answer, so that it is drawn in one go. Oldest first. */
  'journal.table': query(z.object({ limit: z.int().min(1).max(5000) }), ({ db }, { limit }) => {
    const latest = latestEntries(db, limit);
    const openId = openSession(db)?.id;
    const bySession = Map.groupBy(latest.toReversed(), ({ sessionId }) => sessionId);
    if (openId && !bySession.has(openId)) bySession.set(openId, []);
    const rolled = latest.find(({ facts }) => facts.kind === 'rolled');
    const standing = rolled?.rollId && rolled.sessionId === openId && standingRoll(db, rolled.rollId);
    return {
      sessions: [...bySession].map(([id, entries]) => {
        const { number, title, day } = sessions.get(db, id);
        return { id, number, title, day, entries };
      }),
      full: latest.length === limit,
      /** Tonight's last roll, which may still be corrected. */
      latestRoll: standing ? { entryId: rolled.id, ...standing } : null,
    };
  }),
};
