import { tasksText } from '@shared/messages/tasks';
import type { Action } from '../app/actions.svelte';
import { screen } from '../app/screen.svelte';
import { openTaskEditor, openTaskHistory } from './open.svelte';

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
