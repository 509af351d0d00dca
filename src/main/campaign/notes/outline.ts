import type { Note, OutlineNote } from '@shared/campaign/notes';
import { nameKey } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { selectIds } from '@main/storage/ids';
import { makeSearchable } from '../word-index/upkeep';
import { ownerJoins, ownerName, ownerOf } from './notes';
import { inOrder } from './tree';

type Row = Omit<Note, 'text' | 'secret' | 'pinned'> &
  Record<'secret' | 'pinned', number> & { ownerName: string };

/** Every note without its text, siblings in their order. */
export function outlineOf(db: Db): OutlineNote[] {
  return db
    .all<Row>(
      `SELECT note.id, note.kind, parentId, note.position, note.title, note.secret, note.pinned,
         note.worldId, sessionId, characterId, ${ownerName} FROM note ${ownerJoins}`,
    )
    .sort(inOrder)
    .map((row) => ({
      id: row.id,
      kind: row.kind,
      parentId: row.parentId,
      title: row.title,
      secret: row.secret === 1,
      pinned: row.pinned === 1,
      owner: ownerOf(row),
      ownerName: row.ownerName,
    }));
}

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
