import { z } from 'zod';
import type { Entry } from '@shared/journal/entry';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { query } from '../operation';
import { standingRoll } from '../rolls/standing';
import { entries } from '../sessions/entries';
import { openSession } from '../sessions/sessions';
import { latestFirst, type SessionHeading } from '../stays/sessions';

const allHeadings = remembered((db): (SessionHeading & { open: number })[] =>
  db.all(
    `SELECT id, number, title, day, endedAt IS NULL AS open FROM session ORDER BY open DESC, ${latestFirst}`,
  ),
);

/** Oldest first, and the open one last, even if it is empty. */
function latestSessions(db: Db, limit: number): (SessionHeading & { entries: Entry[] })[] {
  const shown = [];
  let room = limit;
  for (const { open, ...heading } of allHeadings(db)) {
    if (room === 0) break;
    const own = entries.where(db, 'sessionId = ? ORDER BY id DESC LIMIT ?', heading.id, room);
    if (open || own.length > 0) shown.unshift({ ...heading, entries: own.toReversed() });
    room -= own.length;
  }
  return shown;
}

export const tableJournalOperations = {
  /** All that the Table's journal shows, in one answer, so that it is drawn in one go. Oldest first. */
  'journal.table': query(z.object({ limit: z.int().min(1).max(5000) }), ({ db }, { limit }) => {
    const sessions = latestSessions(db, limit);
    const tonight = openSession(db) && sessions.at(-1);
    const rolled = tonight?.entries.findLast(({ facts }) => facts.kind === 'rolled');
    const standing = rolled?.rollId && standingRoll(db, rolled.rollId);
    return {
      sessions,
      full: sessions.flatMap((session) => session.entries).length === limit,
      /** Tonight's last roll, which may still be corrected. */
      latestRoll: standing ? { entryId: rolled.id, ...standing } : null,
    };
  }),
};
