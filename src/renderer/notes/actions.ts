import { notesText } from '@shared/messages/notes';
import { searchText } from '@shared/messages/search';
import { shellText } from '@shared/messages/shell';
import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { createNote } from './create';

export function openSearch(typed = ''): Promise<void> {
  return openDialog(import('./SearchDialog.svelte'), { typed });
}

export function actions(): Action[] {
  const t = notesText[screen.lang];
  return [
    {
      id: 'search.open',
      label: searchText[screen.lang].action,
      group: shellText[screen.lang].everywhere,
      keys: ['mod+f'],
      inMenu: true,
      run: () => openSearch(),
    },
    {
      id: 'note.create',
      label: t.create,
      group: t.notes,
      page: 'notes',
      keys: ['c'],
      run: () => createNote({}, true),
    },
    {
      id: 'note.createPinned',
      label: t.createPinned,
      group: t.notes,
      page: 'table',
      run: () => createNote({ pinned: true }),
    },
  ];
}
