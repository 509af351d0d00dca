import { z } from 'zod';
import type { Session } from '@shared/campaign/sessions';
import { rowId, shortText } from '@shared/inputs';
import { matches } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import { selectIds } from '@main/storage/ids';
import { attendanceOf, sessions, worldsVisited } from './sessions';
import { latestFirst } from '../stays/sessions';

export const sessionFilter = z.object({
  text: shortText.default(''),
  worldId: rowId.optional(),
  characterId: rowId.optional(),
  starred: z.boolean().default(false),
  limit: z.int().min(1).max(10_000).default(50),
});

export interface SessionSummary extends Pick<Session, 'id' | 'number' | 'title' | 'day' | 'endedAt'> {
  worlds: ReturnType<typeof worldsVisited>;
}

function idsOf(db: Db, sql: string, ...values: number[]): Set<number> {
  return new Set(selectIds(db, sql, ...values));
}

/** Each session's lines and scenes, end to end. */
function storiesOf(db: Db): Map<number, string> {
  const rows = db.all<{ id: number; story: string }>(
    `SELECT sessionId AS id, group_concat(facts ->> 'text', ' ') AS story FROM entry
     WHERE facts ->> 'about' = 'story' GROUP BY sessionId`,
  );
  return new Map(rows.map(({ id, story }) => [id, story]));
}

/** Latest first. */
export function findSessions(
  db: Db,
  { text, worldId, characterId, starred, limit }: z.infer<typeof sessionFilter>,
): { found: SessionSummary[]; total: number } {
  let kept = sessions.where(db, `true ORDER BY ${latestFirst}`);
  const keep = (ids: Set<number>): Session[] => kept.filter(({ id }) => ids.has(id));
  if (worldId) kept = kept.filter((one) => worldsVisited(db, one).some(({ id }) => id === worldId));
  if (starred) kept = keep(idsOf(db, 'SELECT DISTINCT sessionId AS id FROM entry WHERE starred'));
  if (characterId) {
    kept = kept.filter((one) =>
      attendanceOf(db, one).some(({ id, present }) => present && id === characterId),
    );
  }
  if (text) {
    const stories = storiesOf(db);
    kept = kept.filter(({ id, number, title, recap }) =>
      matches([number, title, recap, stories.get(id)].join(' '), text),
    );
  }
  const found = kept.slice(0, limit).map((session) => {
    const { id, number, title, day, endedAt } = session;
    return { id, number, title, day, endedAt, worlds: worldsVisited(db, session) };
  });
  return { found, total: kept.length };
}

/** What the filters offer. */
export function filterChoices(db: Db): Record<'worlds' | 'players', { id: number; name: string }[]> {
  return {
    worlds: db.all(
      'SELECT world.id, name FROM world JOIN stay ON worldId = world.id GROUP BY world.id ORDER BY max(firstDay) DESC',
    ),
    players: db.all("SELECT id, name FROM character WHERE kind = 'player' ORDER BY id"),
  };
}
