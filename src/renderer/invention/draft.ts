import type { PieceKind } from '@shared/campaign/invention';
import type { Value } from '@main/api';

export type Draft = NonNullable<Value<'invention.get'>>;
export type DraftPiece = Draft['pieces'][number];

export function nameOf({ pieces }: Draft, kind: PieceKind, number: number | null = 1): string {
  return pieces.find((piece) => piece.kind === kind && piece.number === number)?.words.name ?? '';
}

/** By the id of each world kept in this window, that of the draft which Undo would bring back. */
export const keptFrom = new Map<number, number>();
