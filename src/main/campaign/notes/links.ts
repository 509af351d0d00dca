import type { LinkKind } from '@shared/campaign/kinds';
import type { Link } from '@shared/campaign/notes';
import { matches } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import { kinds } from '../kinds';
import { currentStay } from '../worlds/worlds';

const mostSuggestions = 8;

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
