import type { TaskView } from '@shared/campaign/tasks';
import { openDialog } from '../../app/dialogs.svelte';

/** Sets up a new task, from nothing or `like` another, or edits one. */
export function openTaskEditor(props: { task?: TaskView; like?: TaskView } = {}): Promise<void> {
  return openDialog(import('./TaskEditor.svelte'), props);
}
