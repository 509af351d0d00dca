import type { Note, NoteSummary, Owner } from '@shared/campaign/notes';
import type { Db, SqlValue } from '@main/storage/db';
import { table } from '@main/storage/table';
import { readOf } from '../kinds';
import { mayRead, type Audience } from '../visibility/audience';
import { plainWords } from './markdown/text';

export const notes = table<Note>('note', { flags: ['secret', 'pinned'] });

type OwnerColumns = Pick<Note, 'worldId' | 'sessionId' | 'characterId'>;

export function columnsOf(owner: Owner): OwnerColumns {
  const none = { worldId: null, sessionId: null, characterId: null };
  return owner ? { ...none, [`${owner.kind}Id`]: owner.id } : none;
}

export function ownerOf({ worldId, sessionId, characterId }: OwnerColumns): Owner {
  if (worldId) return { kind: 'world', id: worldId };
  if (sessionId) return { kind: 'session', id: sessionId };
  return characterId ? { kind: 'character', id: characterId } : null;
}

/** Oldest first. */
export function notesOn(db: Db, owner: Owner, audience: Audience): Note[] {
  const all = owner
    ? notes.where(db, `${owner.kind}Id = ? ORDER BY id`, owner.id)
    : notes.where(db, 'coalesce(worldId, sessionId, characterId) IS NULL ORDER BY id');
  return all.filter((note) => mayRead(audience, note));
}

export const ownerName =
  "coalesce(world.name, character.name, CAST(session.number AS TEXT), '') AS ownerName";
export const ownerJoins = `LEFT JOIN world ON world.id = note.worldId
  LEFT JOIN session ON session.id = sessionId
  LEFT JOIN character ON character.id = characterId`;

type Listed = OwnerColumns & Pick<Note, 'id' | 'title' | 'text'> & Record<'secret' | 'pinned', number>;

/** Newest first. */
export function listNotes(db: Db, clause = 'true', ...values: SqlValue[]): NoteSummary[] {
  return db
    .all<Listed & { ownerName: string }>(
      `SELECT note.id, note.title, substr(text, 1, 1500) AS text, note.secret, note.pinned,
         note.worldId, sessionId, characterId,
         ${ownerName}
       FROM note ${ownerJoins} WHERE ${clause} ORDER BY note.id DESC`,
      ...values,
    )
    .map((row) => ({
      id: row.id,
      title: row.title,
      secret: row.secret === 1,
      pinned: row.pinned === 1,
      opening: plainWords(row.text, ({ target, alias }) =>
        target && !alias ? readOf(db, target, 'name') : undefined,
      ).slice(0, 120),
      owner: ownerOf(row),
      ownerName: row.ownerName,
    }));
}

export function summariesOf(db: Db, ids: number[]): NoteSummary[] {
  return listNotes(db, 'note.id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
}
