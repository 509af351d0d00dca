import { runsOf, type Findings, type Hit } from '@shared/campaign/search';
import type { Db } from '@main/storage/db';
import { kinds, readOf, routeOf, type Thing } from '../kinds';
import { plainWords } from '../notes/markdown/text';
import { entries } from '../sessions/entries';
import { sessions } from '../sessions/sessions';
import { matchOf, ranked } from '../word-index/matching';
import { makeSearchable } from '../word-index/upkeep';

const runsBefore = 10;
const runsShown = 44;

function excerptOf(text: string, typed: string): string {
  const runs = runsOf(text, typed);
  const start = Math.max(0, runs.findIndex(({ found }) => found) - runsBefore);
  const shown = runs.slice(start, start + runsShown).map((run) => run.text);
  return (start > 0 ? '…' : '') + shown.join('').slice(0, 300);
}

/** A link reads as it was written, unless it is its target's name of today that was typed. */
function noteWords(db: Db, text: string, typed: string): string {
  const foundIn = (name: string): number => runsOf(name, typed).filter(({ found }) => found).length;
  return plainWords(text, ({ target, name, alias }) => {
    const current = (target && readOf(db, target, 'name')) ?? '';
    return foundIn(current) > foundIn(alias || name) ? current : undefined;
  });
}

function hitOf(db: Db, thing: Thing, typed: string): Hit[] {
  const [name, body = ''] = [readOf(db, thing, 'name'), readOf(db, thing, 'text')];
  if (name === undefined) return [];
  const text = kinds[thing.kind].markdown ? noteWords(db, body, typed) : body.trim().replace(/\n+/g, ' · ');
  return [{ ...thing, name, place: routeOf(db, thing), excerpt: excerptOf(text, typed) }];
}

/** Those found by their name, however old, and then the best of the latest others. */
function thingsMatching(db: Db, match: string, count: number): Thing[] {
  const inName = `name : (${match})`;
  const named = ranked(db, inName, count);
  return named.length < count
    ? [...named, ...ranked(db, `{name body} : (${match}) NOT ${inName}`, count - named.length)]
    : named;
}

/** Up to `limit` things, and as many journal entries. */
export function search(db: Db, typed: string, limit: number): Findings {
  const match = matchOf(typed);
  if (!match) return { typed, hits: [], entries: [], more: false };
  makeSearchable(db);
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
