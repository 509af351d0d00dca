import type { Action } from '../app/actions.svelte';
import { screen } from '../app/screen.svelte';
import { createNote } from './create';
import { notesText } from './words';

export function actions(): Action[] {
  const t = notesText[screen.lang];
  return [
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
