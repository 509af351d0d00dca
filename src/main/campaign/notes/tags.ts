import { nameKey } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { selectIds } from '@main/storage/ids';
import { makeSearchable } from '../word-index/upkeep';

/** The most used first. */
export function tagsOf(db: Db): { tag: string; notes: number }[] {
  makeSearchable(db);
  return db.all(
    "SELECT min(words) AS tag, count(*) AS notes FROM search_name WHERE role = 'tag' GROUP BY key ORDER BY 2 DESC, key",
  );
}

/** `river` also finds `river/crossing`, whose key has a space for the stroke. */
export function taggedWith(db: Db, tag: string): number[] {
  makeSearchable(db);
  const key = nameKey(tag);
  return selectIds(
    db,
    "SELECT DISTINCT sourceId AS id FROM search_name WHERE role = 'tag' AND key >= ? AND key < ? ORDER BY 1",
    key,
    `${key}!`,
  );
}
