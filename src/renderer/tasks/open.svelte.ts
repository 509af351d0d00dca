import type { TaskSetup } from '@shared/campaign/tasks';
import type { Game } from '@shared/rules/games';
import { act } from '../app/call';

/** The one task that is open on the Table. The others are bars, which leaves the height to the fight. */
export const openTask = $state<{ id: number | null }>({ id: null });

/** A new task that the GM walked away from. The editor takes it up again, so that no clue is typed twice. */
export const unfinished: { draft: { game: Game; setup: TaskSetup } | null } = { draft: null };

export async function beginTask(id: number): Promise<void> {
  if ((await act('task.begin', { id })).ok) openTask.id = id;
}
