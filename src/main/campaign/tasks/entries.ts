import type { Move, Tally } from '@shared/campaign/tasks';
import type { TaskEvent } from '@shared/journal/tasks';
import { countTask } from '@main/rules/tally';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import type { Context } from '../operation';
import { entries } from '../sessions/entries';
import { outsidePlay, record } from '../sessions/record';
import { openSession } from '../sessions/sessions';
import { milestoneOf, noteWithheld, takeWithheld } from './clues';
import { peopleOf, sideNames } from './people';
import { countOf, movesOf, reachedClues, tasks, type Task } from './tasks';

interface Told {
  id: number;
  taskId: number;
  entryId: number | null;
  milestone: string | null;
  withheld: string | null;
}

const told = table<Told>('task_entry');

export function recordTask(context: Context, task: Task, event: TaskEvent, milestone?: string): void {
  const { db } = context;
  const { progress, against } = countOf(db, task);
  const { name, kind, goal, secret } = task;
  const sides = sideNames(db, task, secret ? 'gm' : 'players');
  const personal = event.kind === 'ended' || event.kind === 'pushOn';
  const subjects = personal ? peopleOf(db, task).flatMap((who) => who?.id ?? []) : [];
  const withheld = event.kind === 'clue' && takeWithheld(db, task, event) ? milestone : null;
  const entry = record(
    context,
    { about: 'task', task: name, of: kind, goal, progress, against, sides, ...event },
    { secret: secret || withheld !== null, subjects },
  );
  told.insert(db, { taskId: task.id, entryId: entry.id, milestone, withheld });
}

export function recordTerms(context: Context, task: Task, kind: 'begun' | 'revised'): void {
  recordTask(context, task, { kind, attempts: task.kind === 'extended' ? task.threshold : null });
}

/** What is true of the task now and belongs in the journal, each under a name that changes with it. */
function milestonesOf(task: Task, moves: Move[], { progress, against }: Tally): Map<string, TaskEvent> {
  const { status, decided } = task;
  const milestones = new Map<string, TaskEvent>(
    reachedClues(task, progress).map((clue) => [milestoneOf(clue), { kind: 'clue', ...clue }]),
  );
  for (const move of moves) {
    if (move.what === 'pushOn') milestones.set(`pushOn ${move.id}`, { kind: 'pushOn', fatigue: move.amount });
  }
  if (status === 'open' || status === 'prepared') return milestones;
  return milestones.set(`ended ${status} ${progress} ${against}`, { kind: 'ended', status, decided });
}

/** A clue that is no longer reached goes back behind the screen. */
function withdraw(db: Db, { id, entryId, milestone }: Told): void {
  const hide = Number(milestone?.startsWith('clue'));
  db.run('UPDATE entry SET struck = 1, secret = max(secret, ?) WHERE id = ?', hide, entryId);
  told.update(db, id, { milestone: null });
}

/**
 * Brings a task's status and the journal into line with its count, after anything that may have changed
 * it: a task ends or reopens, and clues are revealed or withdrawn.
 */
export function reckon(context: Context, taskId: number): Task {
  const { db } = context;
  const before = tasks.get(db, taskId);
  const moves = movesOf(db, taskId);
  const count = countTask(before, moves);
  const status = before.decided ? before.status : (count.verdict ?? 'open');
  const changed = status !== before.status;
  const task = changed ? tasks.update(db, taskId, { status, putAway: false }) : before;

  if (!task.secret) noteWithheld(db, taskId);
  const untold = milestonesOf(task, moves, count);
  for (const row of told.where(db, 'taskId = ? AND milestone IS NOT NULL', taskId)) {
    if (!untold.delete(row.milestone ?? '')) withdraw(db, row);
  }
  if (changed && status === 'open') recordTask(context, task, { kind: 'reopened' });
  for (const [milestone, event] of untold) recordTask(context, task, event, milestone);
  if (status === 'open') return tasks.update(db, taskId, { sessionId: null });
  return changed || task.sessionId === null
    ? tasks.update(db, taskId, { sessionId: context.when?.sessionId ?? openSession(db)?.id })
    : task;
}

/** A change to a task made between sessions goes with the last that was told of it. */
export function tidying(context: Context, taskId: number): Context {
  const clause = 'id = (SELECT max(entryId) FROM task_entry WHERE taskId = ?)';
  return outsidePlay(context, entries.find(context.db, clause, taskId));
}

/** An ending that the GM goes back on did happen, so its entry is not struck out. */
export function keepEnding(db: Db, taskId: number): void {
  db.run("UPDATE task_entry SET milestone = NULL WHERE taskId = ? AND milestone LIKE 'ended %'", taskId);
}

/** A task that becomes secret takes its past with it. */
export function hidePast(db: Db, taskId: number): void {
  noteWithheld(db, taskId);
  db.run('UPDATE roll SET secret = 1 WHERE taskId = ?', taskId);
  db.run('UPDATE entry SET secret = 1 WHERE rollId IN (SELECT id FROM roll WHERE taskId = ?)', taskId);
  db.run('UPDATE entry SET secret = 1 WHERE id IN (SELECT entryId FROM task_entry WHERE taskId = ?)', taskId);
}
