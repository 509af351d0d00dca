import type { Game } from '@shared/games';
import type { TaskSetup, TaskView } from '@shared/tasks';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';

/** The one task that is open on the Table. The others are bars, which leaves the height to the fight. */
export const openTask = $state<{ id: number | null }>({ id: null });

/** A new task that the GM walked away from. The editor takes it up again, so that no clue is typed twice. */
export const unfinished: { draft: { game: Game; setup: TaskSetup } | null } = { draft: null };

/** Sets up a new task, from nothing or `like` another, or edits one. */
export function openTaskEditor(props: { task?: TaskView; like?: TaskView } = {}): Promise<void> {
  return openDialog(import('./TaskEditor.svelte'), props);
}

export function openTaskHistory(): Promise<void> {
  return openDialog(import('./TaskHistory.svelte'), {});
}

export async function beginTask(id: number): Promise<void> {
  if ((await act('task.begin', { id })).ok) openTask.id = id;
}
