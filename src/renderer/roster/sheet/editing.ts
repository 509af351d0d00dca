import type { SheetPath } from '@shared/campaign/roster';
import type { Game } from '@shared/rules/games';
import type { Input, Value } from '@main/api';
import { slot, type Slot } from '../../app/drafts/slots';

export type SheetView = NonNullable<Value<'sheet.get'>>;

/** Which sheet a field edits. */
export interface SheetKey {
  id: number;
  game: Game;
}

type SheetValue = Input<'sheet.set'>['value'];

export function onSheet(on: SheetKey, ...path: SheetPath): Slot<SheetValue> {
  return slot('sheet.set', { ...on, path }, 'value');
}

/** A number that is left empty goes back to its default. */
export const toDefault = { value: undefined };
