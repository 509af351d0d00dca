import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { route } from '../app/route.svelte';
import { screen } from '../app/screen.svelte';
import { hopText } from '../worlds/hop-words';

export function inventWorld(): void {
  route.go('worlds', 'invent');
}

/** Draws what a world begun by hand lacks, in its own genre if a kit has that name. */
export async function fillGaps(worldId: number): Promise<void> {
  if ((await act('invention.begin', { worldId, lang: screen.lang })).ok) inventWorld();
}

export function actions(): Action[] {
  const t = hopText[screen.lang];
  return [{ id: 'world.invent', label: t.invent, group: t.group, run: inventWorld }];
}
