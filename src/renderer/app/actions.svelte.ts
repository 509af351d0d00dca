import { tick } from 'svelte';
import { closeLookup, lookup } from './lookup.svelte';
import { route, type Page } from './route.svelte';

export const menuParts = ['play', 'import', 'export', 'file', 'app'] as const;

/** Something the GM can do. One list feeds the keys, the command bar, the `?` sheet and the menus. */
export interface Action {
  /** Native menus ask for actions by id. */
  id: string;
  label: string;
  /** Its heading on the `?` sheet. */
  group: string;
  /** By the character typed: `n`, `?`, `Enter`, `mod+z`, `mod+shift+z`, `alt+ArrowUp`. */
  keys?: string[];
  /** Its keys work on that page only, and running it by name goes there. */
  page?: Page;
  disabled?: boolean;
  /** Also listed in that part of the campaign menu. */
  inMenu?: (typeof menuParts)[number];
  run: () => unknown;
  /** Takes the place of `run` when which of its keys was pressed matters. */
  onkey?: (chord: string) => unknown;
}

const providers = new Set<() => Action[]>();

/** Offers actions for as long as the component lives. */
export function provideActions(provider: () => Action[]): void {
  $effect(() => {
    providers.add(provider);
    return () => providers.delete(provider);
  });
}

export function allActions(): Action[] {
  return [...providers].flatMap((provider) => provider());
}

export async function runAction(action: Action, chord?: string): Promise<void> {
  if (action.disabled) return;
  if (action.page && (action.page !== route.page || lookup.visits.length > 0)) {
    closeLookup();
    route.go(action.page);
    await tick();
  }
  await (chord && action.onkey ? action.onkey(chord) : action.run());
}

/** For a control whose action belongs to a layer above its own. */
export async function runActionNamed(id: string): Promise<void> {
  const action = allActions().find((one) => one.id === id);
  if (action) await runAction(action);
}
