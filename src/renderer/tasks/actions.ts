import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { openTaskEditor } from './editor/open';
import { tasksText } from './words';

export function openTaskHistory(): Promise<void> {
  return openDialog(import('./TaskHistory.svelte'), {});
}

export function actions(): Action[] {
  const t = tasksText[screen.lang];
  return [
    {
      id: 'task.create',
      label: t.create,
      group: t.title,
      keys: ['shift+t'],
      page: 'table',
      run: () => openTaskEditor(),
    },
    { id: 'task.history', label: t.history, group: t.title, page: 'table', run: openTaskHistory },
  ];
}
