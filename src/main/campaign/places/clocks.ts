import type { PageKind } from '@shared/campaign/places';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { selectIds } from '@main/storage/ids';
import type { Context } from '../operation';
import { markAnswered } from '../stays/answers';
import { outsidePlay } from '../sessions/record';
import { lastEndedSession } from '../sessions/sessions';
import { adjustTask } from '../tasks/by-hand';
import { prepareTask, reopenTask } from '../tasks/lifecycle';
import { adjustments, countOf, tasks, type Task } from '../tasks/tasks';
import { currentStay } from '../worlds/worlds';
import { pageAt } from './pages';

export const mostSegments = 24;

interface NewClock {
  name: string;
  /** Its segments. */
  goal: number;
  /** Those already filled. */
  progress?: number;
  /** What happens when it is full. */
  notes?: string;
}

/** A task that has not begun has nothing to say to the journal. */
export function moveUnseen(db: Db, taskId: number, amount: number): void {
  adjustments.insert(db, { taskId, afterRoll: 0, what: 'progress', amount });
}

/** The clock of a place or a faction is a secret, prepared task, which stays on its page until the GM begins it. */
export function addClock(db: Db, noteId: number, { name, goal, progress = 0, notes = '' }: NewClock): Task {
  const { id } = prepareTask(db, {
    kind: 'clock',
    name,
    goal,
    notes,
    secret: true,
    threshold: 3,
    tests: [],
    sides: ['', ''],
    clues: [],
  });
  if (progress > 0) moveUnseen(db, id, Math.min(progress, goal));
  // Made today, it has not been waiting for the travellers to come back.
  markAnswered(db, 'clock', id);
  return tasks.update(db, id, { noteId: pageAt(db, noteId).id, askedAfter: lastEndedSession(db)?.id });
}

export interface Clock extends Pick<Task, 'id' | 'name' | 'goal' | 'notes' | 'status' | 'noteId'> {
  progress: number;
  /** The title and the kind of its page. */
  of: string;
  sort: PageKind;
}

export function clockOf(db: Db, task: Task): Clock {
  const { id, name, goal, notes, status, noteId } = task;
  const page = db.get<{ title: string; kind: string }>(
    'SELECT title, kind FROM note WHERE id = ?',
    noteId ?? 0,
  );
  const progress = Math.min(goal, countOf(db, task).progress);
  const sort = page?.kind === 'place' ? 'place' : 'faction';
  return { id, name, goal, notes, status, noteId, progress, of: page?.title ?? '', sort };
}

export function clocksOf(db: Db, noteId: number): Clock[] {
  return tasks.where(db, 'noteId = ? ORDER BY id', noteId).map((task) => clockOf(db, task));
}

/** Those of a world's places and factions and, unless `own`, of those that are on no world. */
export function pageClocksIn(db: Db, worldId: number, { own = false } = {}): Task[] {
  const pages = selectIds(
    db,
    "SELECT id FROM note WHERE kind IN ('place', 'faction') AND coalesce(worldId = ?, ?)",
    worldId,
    Number(!own),
  );
  // With no page, the answer does not depend on the tasks, which change all evening.
  return pages.flatMap((id) => tasks.where(db, 'noteId = ? ORDER BY id', id));
}

/** Neither full, nor ended by the GM. */
export function isRunning({ status, progress, goal }: Clock): boolean {
  return progress < goal && (status === 'prepared' || status === 'open' || status === 'left');
}

export function clockAt(db: Db, taskId: number): Task {
  const task = tasks.get(db, taskId);
  return task.kind === 'clock' ? task : refuse('clock.otherTask', { name: task.name });
}

/** A hop stopped it, in another world than the travellers'. */
export function isElsewhere(db: Db, { status, stayId }: Task): boolean {
  const here = 'SELECT 1 FROM stay WHERE id = ? AND worldId = ?';
  return status === 'left' && !db.has(here, stayId, currentStay(db).worldId);
}

/** One that a hop stopped goes back on the Table, once the travellers are back in its world. */
function resume(context: Context, task: Task): void {
  if (isElsewhere(context.db, task)) refuse('clock.leftBehind', { name: task.name });
  reopenTask(context, task);
}

/** Moves a clock from anywhere, and starts no session. */
export function tickClock(given: Context, task: Task, asked: number): void {
  const { db, step, remarks } = given;
  const { id, name, goal, notes, progress } = clockOf(db, task);
  const amount = Math.max(-progress, Math.min(asked, goal - progress));
  if (amount === 0) refuse('task.noChange');
  step.subject = name;
  if (task.status === 'prepared') moveUnseen(db, id, progress + amount - countOf(db, task).progress);
  else {
    const context = outsidePlay(given);
    if (task.status === 'left') resume(context, task);
    adjustTask(context, tasks.get(db, id), 'progress', amount, '');
  }
  if (progress + amount < goal) return;
  const then = notes.split('\n')[0]?.slice(0, 200) ?? '';
  remarks.push(label(`“${name}” is full. ${then}`.trim(), `« ${name} » arrive à son terme. ${then}`.trim()));
}
