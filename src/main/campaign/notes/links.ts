import { addressOf, linkKinds, type LinkKind, type Target } from '@shared/campaign/kinds';
import type { Link, Suggestion } from '@shared/campaign/notes';
import { matches } from '@shared/language/text';
import { nameKey, referencesIn } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { kinds, readOf } from '../kinds';
import { thingsWith } from '../word-index/names';
import { foldersOf } from '../word-index/targets';
import { makeSearchable } from '../word-index/upkeep';
import { currentStay } from '../worlds/worlds';

export const mostSuggestions = 8;

/** What these letters may mean among some kinds, the nearest to the Table first. */
export function suggestLinks<Among extends LinkKind>(
  db: Db,
  typed: string,
  among: readonly Among[],
): (Link & { kind: Among })[] {
  const selects = among.map((kind) => {
    const { table, name, distance, only = 'true' } = kinds[kind];
    return `SELECT '${kind}' AS kind, id, ${name} AS name, ${distance} AS distance FROM ${table}, party WHERE ${only}`;
  });
  const candidates = db.all<Link & { kind: Among }>(
    `WITH party (here) AS (SELECT ?)
     SELECT kind, id, name FROM (${selects.join(' UNION ALL ')}) WHERE name <> '' ORDER BY distance, id DESC`,
    currentStay(db).worldId,
  );
  return candidates.filter(({ name }) => matches(name, typed)).slice(0, mostSuggestions);
}

/** For a link in the note `fromId`: what has exactly this name, then names and aliases that begin so. */
export function suggestForNote(
  db: Db,
  typed: string,
  fromId?: number,
): { links: Suggestion[]; exists: boolean } {
  makeSearchable(db);
  const named = thingsWith(db, 'name', typed) as Target[];
  const aliases = db
    .all<Target & { alias: string }>(
      "SELECT kind, sourceId AS id, words AS alias FROM search_name WHERE role = 'alias'",
    )
    .filter(({ alias }) => typed && matches(alias, typed));
  const isExact = ({ alias }: { alias: string }): boolean => nameKey(alias) === nameKey(typed);
  const [exact, begun] = [aliases.filter(isExact), suggestLinks(db, typed, linkKinds)];
  const found: (Target & { alias?: string })[] = [...named, ...exact, ...begun, ...aliases];
  const links = [...Map.groupBy(found, addressOf).values()]
    .flatMap((same) => same.slice(0, 1))
    .filter(({ kind, id }) => kind !== 'note' || id !== fromId)
    .slice(0, mostSuggestions)
    .map(({ kind, id, alias = '' }) => ({
      kind,
      id,
      alias,
      name: readOf(db, { kind, id }, 'name') ?? '',
      folder: kind === 'note' ? (foldersOf(db, id).at(-1) ?? '') : '',
    }));
  return { links, exists: named.length + exact.length > 0 };
}

/** Today's name of all that a note links to by id, under its address. Null for what is deleted. */
export function linkNamesIn(db: Db, id: number): Record<string, string | null> {
  const targets = referencesIn(readOf(db, { kind: 'note', id }, 'text') ?? '').flatMap(
    ({ target }) => target ?? [],
  );
  const once = new Map(targets.map((target) => [addressOf(target), target]));
  return Object.fromEntries(
    [...once].map(([address, target]) => [address, readOf(db, target, 'name') ?? null]),
  );
}
