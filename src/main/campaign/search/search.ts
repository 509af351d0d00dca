import { hitKinds, runsOf, type Findings, type Hit } from '@shared/campaign/search';
import type { Db } from '@main/storage/db';
import { plainWords } from '../notes/notes';
import { entries } from '../sessions/entries';
import { sessions } from '../sessions/sessions';

type Source = Pick<Hit, 'kind' | 'id'>;

/** Each word is quoted, so that nothing typed is FTS5 syntax, and each may be the start of a longer one. */
function matchOf(typed: string): string {
  const words =
    typed
      .normalize('NFC')
      .replace(/œ/gi, 'oe')
      .replace(/æ/gi, 'ae')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => `"${word}"*`).join(' ');
}

const runsBefore = 10;
const runsShown = 44;

function excerptOf(text: string, typed: string): string {
  const runs = runsOf(text, typed);
  const start = Math.max(0, runs.findIndex(({ found }) => found) - runsBefore);
  const shown = runs.slice(start, start + runsShown).map((run) => run.text);
  return (start > 0 ? '…' : '') + shown.join('').slice(0, 300);
}

function hitOf(db: Db, { kind, id }: Source, typed: string): Hit[] {
  return db
    .all<Pick<Hit, 'name' | 'place'> & { body: string }>(
      'SELECT name, body, place FROM search_source WHERE kind = ? AND id = ?',
      kind,
      id,
    )
    .map(({ body, ...source }) => {
      const text = kind === 'note' ? plainWords(body) : body.trim().replace(/\n+/g, ' · ');
      return { kind, id, ...source, excerpt: excerptOf(text, typed) };
    });
}

/** Ranking costs by the match, and a word that is in more things than this tells little about any. */
const mostRanked = 300;

function ranked(db: Db, match: string, count: number): Source[] {
  return db.all<Source>(
    `SELECT kind, sourceId AS id FROM search_row JOIN (
       SELECT rowid AS found, bm25(search, 20, 1) AS score FROM search WHERE search MATCH ? ORDER BY rowid DESC LIMIT ?
     ) ON found = search_row.id ORDER BY score, found DESC LIMIT ?`,
    match,
    Math.max(mostRanked, count),
    count,
  );
}

/** Those found by their name, however old, and then the best of the latest others. */
function thingsMatching(db: Db, match: string, count: number): Source[] {
  const inName = `name : (${match})`;
  const named = ranked(db, inName, count);
  return named.length < count
    ? [...named, ...ranked(db, `(${match}) NOT ${inName}`, count - named.length)]
    : named;
}

/** Up to `limit` things, and as many journal entries. */
export function search(db: Db, typed: string, limit: number): Findings {
  const match = matchOf(typed);
  if (!match) return { typed, hits: [], entries: [], more: false };
  // Triggers write the index unseen, so the answer depends on the tables behind it.
  for (const table of hitKinds) db.reads.add(table);
  const things = thingsMatching(db, match, limit + 1);
  const told = entries.where(
    db,
    `id IN (SELECT rowid FROM search_journal WHERE search_journal MATCH ? ORDER BY rowid DESC LIMIT ?)
     ORDER BY id DESC`,
    match,
    limit + 1,
  );
  return {
    typed,
    hits: things.slice(0, limit).flatMap((thing) => hitOf(db, thing, typed)),
    entries: told
      .slice(0, limit)
      .map((entry) => ({ ...entry, session: sessions.get(db, entry.sessionId).number })),
    more: Math.max(things.length, told.length) > limit,
  };
}
