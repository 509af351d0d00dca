import { partTitles, type Invention, type Piece, type PieceKind } from '@shared/campaign/invention';
import type { Link, Note } from '@shared/campaign/notes';
import type { World } from '@shared/campaign/worlds';
import { nameKey } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { readOf } from '../kinds';
import { worlds } from '../worlds/worlds';
import { noteParts } from './writing';

type Had = Pick<Piece, 'words' | 'existing'>;

export function notesOfWorld(db: Db, worldId: number): Pick<Note, 'id' | 'kind' | 'title'>[] {
  return db.all('SELECT id, kind, title FROM note WHERE worldId = ? ORDER BY id', worldId);
}

function hadBy(db: Db, world: World): Partial<Record<PieceKind, Had[]>> {
  const notes = notesOfWorld(db, world.id);
  const linked = (kind: Link['kind'], rows: { id: number; name: string }[]): Had[] =>
    rows.filter(({ name }) => name).map(({ id, name }) => ({ words: { name }, existing: { kind, id } }));
  const pages = (kind: Note['kind']): Had[] =>
    linked(
      'note',
      notes.filter((note) => note.kind === kind).map(({ id, title }) => ({ id, name: title })),
    );
  const people = (kind: string): Had[] =>
    linked(
      'character',
      db.all(
        'SELECT id, name FROM character WHERE worldId = ? AND kind = ? AND NOT dead AND NOT archived ORDER BY id',
        world.id,
        kind,
      ),
    );
  const said = (field: 'name' | 'text', words: string): Had[] =>
    words ? [{ words: { [field]: words }, existing: true }] : [];
  return {
    world: said('name', world.name),
    premise: said('text', world.premise),
    money: said('name', world.money),
    skill: world.skills.flatMap(({ name }) => said('name', name.en)),
    faction: pages('faction'),
    place: pages('place'),
    person: people('npc'),
    foe: people('template'),
  };
}

/** Marks what a world begun by hand already has, so that only the rest is drawn. */
export function withWhatExists(db: Db, world: World, pieces: Piece[]): Piece[] {
  const had = hadBy(db, world);
  const titles = new Set(notesOfWorld(db, world.id).map(({ title }) => nameKey(title)));
  const written: PieceKind[] = noteParts.filter((kind) =>
    Object.values(partTitles[kind]).some((title) => titles.has(nameKey(title))),
  );
  return pieces.map((piece) => {
    const all = pieces.filter(({ kind }) => kind === piece.kind).length;
    // The GM's people take the last places, which leaves the factions their leaders.
    const known = had[piece.kind]?.[piece.kind === 'person' ? all - piece.number : piece.number - 1];
    if (known) return { ...piece, ...known };
    return written.includes(piece.kind) ? { ...piece, existing: true } : piece;
  });
}

/** The GM may have renamed the world, its money or any of its things since its gaps were drawn. */
export function withCurrentNames(db: Db, invention: Invention): Invention {
  if (!invention.worldId) return invention;
  const world = worlds.get(db, invention.worldId);
  const ofWorld: Partial<Record<PieceKind, string>> = { world: world.name, money: world.money };
  const pieces = invention.pieces.map((piece) => {
    const { existing, kind, words } = piece;
    const name = existing === true ? ofWorld[kind] : existing && readOf(db, existing, 'name');
    return name ? { ...piece, words: { ...words, name } } : piece;
  });
  return { ...invention, pieces };
}
