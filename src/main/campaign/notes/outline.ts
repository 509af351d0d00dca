import type { Note, OutlineNote } from '@shared/campaign/notes';
import type { Db } from '@main/storage/db';
import { ownerJoins, ownerName, ownerOf } from './notes';
import { inOrder } from './tree';

type Row = Omit<Note, 'text' | 'secret' | 'pinned'> &
  Record<'secret' | 'pinned', number> & { ownerName: string };

/** Every note without its text, siblings in their order. */
export function outlineOfNotes(db: Db): OutlineNote[] {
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
