import { gameOfKind, type TaskEnding, type TaskSetup } from '@shared/campaign/tasks';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { settleRolls } from '../rolls/rolls';
import { currentStay, currentWorld } from '../worlds/worlds';
import { publishClues, rewordClues } from './clues';
import { hidePast, keepEnding, reckon, recordTerms, tidying } from './entries';
import { checkedSetup } from './setup';
import { checkBegun, checkOpen, countOf, reachedClues, tasks, type Task } from './tasks';

export function prepareTask(db: Db, setup: TaskSetup): Task {
  return tasks.insert(db, { ...checkedSetup(setup), game: gameOfKind[setup.kind] ?? currentWorld(db).game });
}

export function beginTask(context: Context, { id, status }: Task): Task {
  const { db } = context;
  if (status !== 'prepared') refuse('task.begun');
  const task = tasks.update(db, id, { status: 'open', stayId: currentStay(db).id });
  recordTerms(context, task, 'begun');
  return task;
}

export function reviseTask(given: Context, before: Task, setup: TaskSetup): void {
  const context = tidying(given, before.id);
  const { db } = context;
  const task = tasks.update(db, before.id, checkedSetup(setup));
  if (task.status === 'prepared') return;
  rewordClues(db, before, task);
  if (task.secret && !before.secret) hidePast(db, task.id);
  if (before.secret && !task.secret && task.status === 'open') recordTerms(context, task, 'begun');
  else if (task.goal !== before.goal || task.threshold !== before.threshold)
    recordTerms(context, task, 'revised');
  if (before.secret && !task.secret) publishClues(db, task, reachedClues(task, countOf(db, task).progress));
  reckon(context, task.id);
}

export function endTask(context: Context, task: Task, status: TaskEnding): void {
  checkOpen(task);
  settleRolls(context.db, 'taskId', task.id);
  tasks.update(context.db, task.id, { status, decided: true, putAway: false });
  reckon(tidying(context, task.id), task.id);
}

export function reopenTask(context: Context, task: Task): void {
  const { db } = context;
  checkBegun(task);
  if (task.status === 'open') refuse('task.stillOpen');
  if (countOf(db, task).verdict) refuse('task.countEndsIt');
  keepEnding(db, task.id);
  tasks.update(db, task.id, { decided: false });
  reckon(tidying(context, task.id), task.id);
}

/** At a hop, before the stay ends. What is only prepared waits for its day. */
export function leaveTasksBehind(context: Context): void {
  const { db } = context;
  for (const task of tasks.where(db, "status = 'open' ORDER BY id")) endTask(context, task, 'left');
  for (const { id } of tasks.where(db, "status <> 'prepared' AND NOT putAway")) {
    settleRolls(db, 'taskId', id);
    tasks.update(db, id, { putAway: true });
  }
}
