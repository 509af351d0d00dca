import type { Action } from '../app/actions.svelte';
import { dialogs, openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { displayText } from '../display/words';
import { libraryText } from './words';

/** One picture, or with no id, those of the current world. */
export async function openPictures(id?: number): Promise<void> {
  await (id
    ? openDialog(import('./Viewer.svelte'), { id })
    : openDialog(import('./LibraryDialog.svelte'), {}));
  // One of each at a time: a pin may lead to another map, and a double click asks twice.
  const last = dialogs.open.at(-1);
  dialogs.open = dialogs.open.filter((open) => open === last || open.component !== last?.component);
}

export function actions(): Action[] {
  const [label, group] = [libraryText[screen.lang].open, displayText[screen.lang].title];
  return [{ id: 'library.open', label, group, keys: ['shift+m'], run: () => openPictures() }];
}
