import { deepestNote, type Note, type Owner } from '@shared/campaign/notes';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { columnsOf, notes, ownerOf } from './notes';

// None of these statements names a note's text, so typing in one outdates none of their answers.

/** “Scene 2” comes before “Scene 10”, on every computer. */
export const { compare: compareTitles } = new Intl.Collator('en', { numeric: true });

type Ranked = Pick<Note, 'id' | 'title' | 'position'>;

export function inOrder(first: Ranked, second: Ranked): number {
  return first.position - second.position || compareTitles(first.title, second.title) || second.id - first.id;
}

/** A note, at depth 0, and all that is nested in it. */
export function subtreeOf(db: Db, id: number): { id: number; depth: number }[] {
  return db.all(
    `WITH RECURSIVE below (id, depth) AS (
       SELECT ?, 0 UNION ALL SELECT note.id, depth + 1 FROM below JOIN note ON parentId = below.id WHERE depth < 1000
     ) SELECT id, depth FROM below`,
    id,
  );
}

/** Refuses a parent that is gone, that is among the notes to nest in it, or that is too deep for them. */
function parentFor(db: Db, parentId: number, nested: { id: number; depth: number }[]): Note {
  const parent = notes.get(db, parentId);
  const ids = new Set(nested.map(({ id }) => id));
  let levels = nested.reduce((most, { depth }) => Math.max(most, depth), 0) + 1;
  for (let above: number | null = parentId; above !== null;) {
    if (ids.has(above)) refuse('note.insideItself');
    if (++levels > deepestNote) refuse('note.tooDeep', { most: deepestNote });
    above = db.get<Pick<Note, 'parentId'>>('SELECT parentId FROM note WHERE id = ?', above)?.parentId ?? null;
  }
  return parent;
}

/** Before all the others at the top, where it is seen at once, and after the others in a note, as a story goes. */
function newPosition(db: Db, parentId: number | null): number {
  const sql = `SELECT ${parentId ? 'max(position) + 1' : 'min(position) - 1'} AS position FROM note WHERE parentId IS ?`;
  return db.get<{ position: number | null }>(sql, parentId)?.position ?? 0;
}

/** Nested, it has its parent's owner. */
export function addNote(
  db: Db,
  { parentId = null, owner = null, ...note }: Partial<Note> & { owner?: Owner },
): Note {
  const columns = columnsOf(parentId ? ownerOf(parentFor(db, parentId, [])) : owner);
  return notes.insert(db, { ...columns, parentId, position: newPosition(db, parentId), ...note });
}

function giveOwner(db: Db, subtree: { id: number }[], owner: Owner): void {
  const { worldId, sessionId, characterId } = columnsOf(owner);
  db.run(
    `UPDATE note SET worldId = ?, sessionId = ?, characterId = ?
     WHERE id IN (SELECT value FROM json_each(?)) AND (worldId, sessionId, characterId) IS NOT (?, ?, ?)`,
    ...[
      worldId,
      sessionId,
      characterId,
      JSON.stringify(subtree.map(({ id }) => id)),
      worldId,
      sessionId,
      characterId,
    ],
  );
}

/** With all that is nested in it. It leaves its parent, who keeps the former owner. */
export function changeOwner(db: Db, id: number, owner: Owner): void {
  const note = notes.get(db, id);
  const former = ownerOf(note);
  if (former?.kind === owner?.kind && former?.id === owner?.id) return;
  if (note.parentId) notes.update(db, id, { parentId: null, position: newPosition(db, null) });
  giveOwner(db, subtreeOf(db, id), owner);
}

/** A position between two neighbours. If there is none, the fewer of the siblings make way. */
function roomAt(db: Db, siblings: Ranked[], index: number): number {
  const [previous, next] = [siblings[index - 1]?.position, siblings[index]?.position];
  if (previous === undefined) return (next ?? 1) - 1;
  if (next === undefined || next - previous > 1) return previous + 1;
  const early = index < siblings.length / 2;
  const ids = (early ? siblings.slice(0, index) : siblings.slice(index)).map(({ id }) => id);
  db.run(
    'UPDATE note SET position = position + ? WHERE id IN (SELECT value FROM json_each(?))',
    early ? -2 : 2,
    JSON.stringify(ids),
  );
  return early ? next - 1 : previous + 1;
}

/** Into a note, or to the top, and before one of its new siblings or else last. */
export function moveNote(db: Db, id: number, parentId: number | null, beforeId: number | null): Note {
  const note = notes.get(db, id);
  if (parentId) {
    const subtree = subtreeOf(db, id);
    giveOwner(db, subtree, ownerOf(parentFor(db, parentId, subtree)));
  }
  const all = db
    .all<Ranked>('SELECT id, title, position FROM note WHERE parentId IS ?', parentId)
    .sort(inOrder);
  const before = beforeId ? all.findIndex((one) => one.id === beforeId) : all.length;
  if (before < 0) refuse('note.notBeside');
  const now = all.findIndex((one) => one.id === id);
  if (now >= 0 && (before === now || before === now + 1)) return note;
  const siblings = all.filter((one) => one.id !== id);
  return notes.update(db, id, {
    parentId,
    position: roomAt(db, siblings, now >= 0 && now < before ? before - 1 : before),
  });
}

/** Oldest first, and by their ids, how many notes each holds. */
export function outermostOn(
  db: Db,
  { kind, id }: NonNullable<Owner>,
): { notes: Note[]; nested: Record<number, number> } {
  const found = notes.where(db, `${kind}Id = ? AND parentId IS NULL ORDER BY id`, id);
  const count = (note: Note): number =>
    db.get<{ held: number }>('SELECT count(id) AS held FROM note WHERE parentId = ?', note.id)?.held ?? 0;
  return { notes: found, nested: Object.fromEntries(found.map((note) => [note.id, count(note)])) };
}
