import type { Entry } from '@shared/journal/entry';
import type { Db } from '@main/storage/db';
import { hasBeenMet } from './people';

/** As a whole word: a line about Solange does not introduce Sol. */
function isNamedIn(story: string, name: string): boolean {
  const escaped = name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return story.includes(name) && new RegExp(`(?<!\\p{L})${escaped}(?!\\p{L})`, 'u').test(story);
}

function storyBefore(db: Db, entryId: number): string {
  const sql = `SELECT group_concat(facts ->> 'text', ' ') AS story FROM entry WHERE id < ? AND NOT secret`;
  return db.get<{ story: string | null }>(sql, entryId)?.story ?? '';
}

/** Whoever one of a session's public entries is about, or one of its public lines names, for the first time. */
export function firstMet(db: Db, sessionId: number, told: Entry[]): string[] {
  const story = told.flatMap(({ facts }) => (facts.about === 'story' ? [facts.text] : [])).join('\n');
  const firstId = told[0]?.id ?? 0;
  const seen = db.all<{ id: number; name: string; involved: number }>(
    `SELECT id, name, id IN (
       SELECT characterId FROM entry JOIN entry_subject ON entryId = entry.id
       WHERE sessionId = ? AND NOT secret AND NOT struck
     ) AS involved
     FROM character WHERE kind = 'npc' AND (involved OR instr(?, name)) ORDER BY id`,
    sessionId,
    story,
  );
  const names = seen
    .filter(({ id, name, involved }) => (involved || isNamedIn(story, name)) && !hasBeenMet(db, id, firstId))
    .map(({ name }) => name);
  const earlier = names.length > 0 ? storyBefore(db, firstId) : '';
  return names.filter((name) => !isNamedIn(earlier, name));
}
