import type { TaskView } from '@shared/campaign/tasks';
import { openDialog } from '../../app/dialogs.svelte';

export interface TaskEditing {
  task?: TaskView;
  like?: TaskView;
  /** With this, the new task can only be prepared. */
  onprepared?: (task: Pick<TaskView, 'id' | 'name'>) => void;
}

/** Sets up a new task, from nothing or `like` another, or edits one. */
export function openTaskEditor(props: TaskEditing = {}): Promise<void> {
  return openDialog(import('./TaskEditor.svelte'), props);
}
