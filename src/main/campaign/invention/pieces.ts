import type { Piece, PieceKind } from '@shared/campaign/invention';
import type { TableId } from '../kits/table-names';

/** How many of each a world has, in the order in which they are drawn: someone's role comes from a faction or a place. */
const counts: Record<Exclude<PieceKind, 'session'>, number> = {
  world: 1,
  premise: 1,
  oddity: 1,
  arrival: 1,
  conflict: 1,
  faction: 3,
  place: 5,
  person: 6,
  secret: 5,
  rumour: 6,
  skill: 4,
  money: 1,
  gear: 4,
  foe: 4,
};

/** With no pace to go by, two months of weekly evenings. */
export const usualArc = 8;

function blankPieces(kind: PieceKind, count: number): Piece[] {
  return Array.from({ length: count }, (_, at) => ({
    key: `${kind}${at + 1}`,
    kind,
    number: at + 1,
    words: {},
    locked: false,
    rows: [],
  }));
}

function tableOfSession(number: number, sessions: number): TableId {
  if (number === sessions) return 'finales';
  if (number === 1) return 'openings';
  return number <= (sessions + 1) / 2 ? 'complications' : 'reversals';
}

/** Of the sessions that there were, it keeps those that still have a place, the locked ones first. */
export function arcOf(sessions: number, before: Piece[] = []): Piece[] {
  const arc = blankPieces('session', sessions).map((piece) => ({
    ...piece,
    words: { table: tableOfSession(piece.number, sessions) },
  }));
  return Object.values(Object.groupBy(arc, ({ words }) => words.table)).flatMap((slots) => {
    const former = before.filter(({ words }) => words.table === slots[0]?.words.table);
    const wanted = former.toSorted((a, b) => Number(b.locked) - Number(a.locked)).slice(0, slots.length);
    const kept = former.filter((piece) => wanted.includes(piece));
    return slots.map((slot, at) => ({ ...slot, ...kept[at], key: slot.key, number: slot.number }));
  });
}

/** A whole world, with nothing drawn yet. */
export function undrawnWorld(sessions: number): Piece[] {
  const kinds = Object.entries(counts) as [PieceKind, number][];
  return [...kinds.flatMap(([kind, count]) => blankPieces(kind, count)), ...arcOf(sessions)];
}

export function isUndrawn({ rows, existing }: Piece): boolean {
  return rows.length === 0 && !existing;
}

export function piecesOf(pieces: Piece[], kind: PieceKind): Piece[] {
  return pieces.filter((piece) => piece.kind === kind);
}

export function pieceAt(pieces: Piece[], kind: PieceKind, number: number | null = 1): Piece | undefined {
  return pieces.find((piece) => piece.kind === kind && piece.number === number);
}

/** Those that other pieces may mention. */
export function mentionable(pieces: Piece[]): Piece[] {
  const kinds: PieceKind[] = ['conflict', 'faction', 'place', 'person', 'money'];
  return pieces.filter(({ kind }) => kinds.includes(kind));
}
