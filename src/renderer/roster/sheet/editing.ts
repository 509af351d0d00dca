import type { Game } from '@shared/games';
import type { Attempt } from '@shared/problems';
import type { SheetPath } from '@shared/roster';
import type { Input, Value } from '@main/api';
import { call } from '../../app/call';

export type SheetView = NonNullable<Value<'sheet.get'>>;

/** Which sheet a field edits. */
export interface SheetKey {
  id: number;
  game: Game;
}

type SheetValue = Input<'sheet.set'>['value'];

/** The `save` of a field that edits the value at `path`. */
export function saver(on: SheetKey, ...path: SheetPath): (value: SheetValue) => Promise<Attempt<unknown>> {
  return (value) => call('sheet.set', { ...on, path, value });
}
