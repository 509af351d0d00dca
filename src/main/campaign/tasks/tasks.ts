import type { Clue, HandMove, Move, TaskPart, TaskSetup, TaskStatus } from '@shared/campaign/tasks';
import { refuse } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import type { TestRoll } from '@shared/rules/rolls';
import { countTask, type Count } from '@main/rules/tally';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { standingRolls } from '../rolls/rolls';

export interface Task extends TaskSetup {
  id: number;
  game: Game;
  status: TaskStatus;
  decided: boolean;
  putAway: boolean;
  stayId: number | null;
  sessionId: number | null;
  /** The world that it is prepared for, where alone the Table offers it. Null for any. */
  worldId: number | null;
  /** The place or the faction whose clock it is. */
  noteId: number | null;
  askedAfter: number | null;
}

interface Adjustment extends HandMove {
  taskId: number;
  afterRoll: number;
}

export const tasks = table<Task>('task', {
  json: ['tests', 'sides', 'clues'],
  flags: ['secret', 'decided', 'putAway'],
});

export const adjustments = table<Adjustment>('task_adjustment');

/** The standing rolls and the GM's adjustments, in the order in which they happened. */
export function movesOf(db: Db, taskId: number): Move[] {
  const rolled = standingRolls(db, 'taskId', taskId).map(({ id, originalId, who, part, outcome }) => ({
    place: originalId ?? id,
    move: { what: 'roll' as const, id, who, part: part as TaskPart, outcome: outcome as TestRoll },
  }));
  const byHand = adjustments
    .where(db, 'taskId = ? ORDER BY id', taskId)
    .map(({ afterRoll, id, what, amount, reason }) => ({
      place: afterRoll,
      move: { what, id, amount, reason },
    }));
  return [...rolled, ...byHand].sort((a, b) => a.place - b.place).map(({ move }) => move);
}

export function countOf(db: Db, task: Task): Count {
  return countTask(task, movesOf(db, task.id));
}

export function reachedClues({ clues }: Task, progress: number): Clue[] {
  return clues.filter(({ at }) => at <= progress);
}

export function checkBegun({ status }: Task): void {
  if (status === 'prepared') refuse('task.notBegun');
}

export function checkOpen(task: Task): void {
  checkBegun(task);
  if (task.status !== 'open') refuse('task.ended');
}
