import type { Session } from '@shared/campaign/sessions';
import type { Entry } from '@shared/journal/entry';
import type { Db } from '@main/storage/db';

/** As a whole word: a line about Solange does not introduce Sol. */
function isNamedIn(story: string, name: string): boolean {
  const escaped = name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return story.includes(name) && new RegExp(`(?<!\\p{L})${escaped}(?!\\p{L})`, 'u').test(story);
}

const publicBefore = 'NOT secret AND sessionId IN (SELECT id FROM session WHERE (day, number) < (?, ?))';

function storyBefore(db: Db, { day, number }: Session): string {
  const sql = `SELECT group_concat(facts ->> 'text', ' ') AS story FROM entry 
    WHERE ${publicBefore} AND facts ->> 'kind' <> 'table'`;
  return db.get<{ story: string | null }>(sql, day, number)?.story ?? '';
}

function wasSeenBefore(db: Db, characterId: number, { day, number }: Session): boolean {
  const sql = `SELECT 1 FROM entry_subject CROSS JOIN entry ON entry.id = entryId
    WHERE characterId = ? AND ${publicBefore}`;
  return db.has(sql, characterId, day, number);
}

/** Whoever one of a session's public entries is about, or one of its public lines names, for the first time. */
export function firstMet(db: Db, session: Session, told: Entry[]): string[] {
  const story = told.flatMap(({ facts }) => (facts.about === 'story' ? [facts.text] : [])).join('\n');
  const seen = db.all<{ id: number; name: string; involved: number }>(
    `SELECT id, name, id IN (
       SELECT characterId FROM entry_subject WHERE entryId IN (SELECT value FROM json_each(?))
     ) AS involved
     FROM character WHERE kind = 'npc' AND (involved OR instr(?, name)) ORDER BY id`,
    JSON.stringify(told.map(({ id }) => id)),
    story,
  );
  const names = seen
    .filter(
      ({ id, name, involved }) => (involved || isNamedIn(story, name)) && !wasSeenBefore(db, id, session),
    )
    .map(({ name }) => name);
  const earlier = names.length > 0 ? storyBefore(db, session) : '';
  return names.filter((name) => !isNamedIn(earlier, name));
}
