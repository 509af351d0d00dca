import { wordsOf } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import type { Thing } from '../kinds';
import { makeSearchable } from './upkeep';

/** Each word is quoted, so that nothing typed is FTS5 syntax, and each may be the start of a longer one. */
export function matchOf(typed: string): string {
  return wordsOf(typed)
    .map((word) => `"${word}"*`)
    .join(' ');
}

/** Ranking costs by the match, and a word that is in more things than this tells little about any. */
const mostRanked = 300;

export function ranked(db: Db, match: string, count: number): Thing[] {
  return db.all<Thing>(
    `SELECT kind, sourceId AS id FROM search_row JOIN (
       SELECT rowid AS found, bm25(search, 20, 1, 0) AS score FROM search WHERE search MATCH ? ORDER BY rowid DESC LIMIT ?
     ) ON found = search_row.id ORDER BY score, found DESC LIMIT ?`,
    match,
    Math.max(mostRanked, count),
    count,
  );
}

/** Those whose name has a word that begins as each typed one does. */
export function thingsNamed(db: Db, typed: string, count: number): Thing[] {
  const match = matchOf(typed);
  makeSearchable(db);
  return match ? ranked(db, `name : (${match})`, count) : [];
}
