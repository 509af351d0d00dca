import type { OutlineNote } from '@shared/campaign/notes';

export interface Line {
  note: OutlineNote;
  depth: number;
}

/** As `note.move` takes it. */
export interface Place {
  parentId: number | null;
  beforeId: number | null;
}

export type Side = 'before' | 'inside' | 'after';
export type Move = 'up' | 'down' | 'in' | 'out';

/** The notes, by what they are nested in. */
export class Outline {
  readonly notes: OutlineNote[];
  readonly #byId: Map<number, OutlineNote>;
  readonly #byParent: Map<number | null, OutlineNote[]>;

  constructor(notes: OutlineNote[]) {
    this.notes = notes;
    this.#byId = new Map(notes.map((note) => [note.id, note]));
    this.#byParent = Map.groupBy(notes, ({ parentId }) => parentId);
  }

  get(id: number | null | undefined): OutlineNote | undefined {
    return id ? this.#byId.get(id) : undefined;
  }

  inside(id: number | null): OutlineNote[] {
    return this.#byParent.get(id) ?? [];
  }

  /** The outermost first. */
  above({ parentId }: OutlineNote): OutlineNote[] {
    const parent = this.get(parentId);
    return parent ? [...this.above(parent), parent] : [];
  }

  lines(isOpen: (id: number) => boolean, parentId: number | null = null, depth = 0): Line[] {
    return this.inside(parentId).flatMap((note) => [
      { note, depth },
      ...(this.#byParent.has(note.id) && isOpen(note.id) ? this.lines(isOpen, note.id, depth + 1) : []),
    ]);
  }

  beside(note: OutlineNote, side: Side): Place {
    if (side === 'inside') return { parentId: note.id, beforeId: null };
    const next = side === 'before' ? note : this.#sibling(note, 1);
    return { parentId: note.parentId, beforeId: next?.id ?? null };
  }

  /** Undefined when there is no further to go. */
  after(move: Move, note: OutlineNote): Place | undefined {
    const ways: Record<Move, [OutlineNote | undefined, Side]> = {
      up: [this.#sibling(note, -1), 'before'],
      down: [this.#sibling(note, 1), 'after'],
      in: [this.#sibling(note, -1), 'inside'],
      out: [this.get(note.parentId), 'after'],
    };
    const [other, side] = ways[move];
    return other && this.beside(other, side);
  }

  #sibling(note: OutlineNote, by: number): OutlineNote | undefined {
    const siblings = this.inside(note.parentId);
    return siblings[siblings.indexOf(note) + by];
  }
}
