import type { Adjustable, HandMove } from '@shared/campaign/tasks';
import { refuse } from '@shared/problems';
import { isTest } from '@shared/rules/rolls';
import { tracksOf } from '@main/rules/health';
import type { Count } from '@main/rules/tally';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { rolls, type Roll } from '../rolls/rolls';
import { characters } from '../roster/characters';
import { applyHealthChange } from '../roster/health';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { reckon, recordTask } from './entries';
import { adjustments, checkBegun, checkOpen, countOf, movesOf, type Task } from './tasks';

const fatigue = 'fatigue';
const mostAttemptsLeft = 24;

function addMove(db: Db, taskId: number, move: Omit<HandMove, 'id'>): void {
  const afterRoll = rolls.find(db, 'taskId = ? ORDER BY id DESC', taskId)?.id ?? 0;
  adjustments.insert(db, { taskId, afterRoll, ...move });
}

/** Where a count stands, and the most that the GM's hand can bring it to. */
function rangeOf({ kind, goal }: Task, count: Count, what: Adjustable): [now: number, most: number] {
  if (what === 'progress') return [count.progress, goal];
  if (what === 'against' && kind === 'joust') return [count.against, goal];
  if (what === 'attempts' && count.attempts) return [count.attempts.left, mostAttemptsLeft];
  return refuse('task.notCounted');
}

export function adjustTask(
  context: Context,
  task: Task,
  what: Adjustable,
  asked: number,
  reason: string,
): void {
  const { db } = context;
  checkBegun(task);
  const [now, most] = rangeOf(task, countOf(db, task), what);
  const amount = Math.max(-now, Math.min(asked, Math.max(0, most - now)));
  if (amount === 0) refuse('task.noChange');
  addMove(db, task.id, { what, amount, reason });
  recordTask(context, task, { kind: 'adjusted', what, amount });
  reckon(context, task.id);
}

/**
 * Changes the fatigue of whoever made the roll, and gives by how much it did change: an extra has no such
 * track, and a campaign may drop it.
 */
function changeFatigue(db: Db, roll: Roll, change: number): number {
  const { game } = currentWorld(db);
  const rules = rulebookOf(db);
  const worker = characters.find(db, 'id = ?', roll.characterId);
  const sheet = worker?.sheets[game];
  const before = sheet && tracksOf(sheet, rules).find(({ id }) => id === fatigue);
  if (!before) return 0;
  return Math.abs(applyHealthChange(db, worker, game, rules, change, fatigue).track.current - before.current);
}

export function pushOn(context: Context, task: Task): void {
  const { db } = context;
  checkOpen(task);
  if (!countOf(db, task).canPushOn) refuse('task.noPushOn');
  const test = movesOf(db, task.id).findLast((move) => move.what === 'roll' && move.part === 'endurance');
  const amount = changeFatigue(db, rolls.get(db, test?.id ?? 0), -1);
  addMove(db, task.id, { what: 'pushOn', amount, reason: '' });
  reckon(context, task.id);
}

/** Gives up the hours left. The total is kept for the next Endurance test. */
export function rest(context: Context, task: Task): void {
  checkOpen(task);
  if (task.kind !== 'overTime' || !countOf(context.db, task).attempts?.left) refuse('task.noHours');
  addMove(context.db, task.id, { what: 'rest', amount: 0, reason: '' });
  recordTask(context, task, { kind: 'rest' });
}

/** An Endurance test that turns out a success needed no pushing on: that hour and its fatigue are taken back. */
export function cancelPushOn(db: Db, taskId: number, roll: Roll): void {
  if (roll.part !== 'endurance' || !isTest(roll.outcome) || !roll.outcome.success) return;
  const moves = movesOf(db, taskId);
  const push = moves
    .slice(moves.findIndex(({ what, id }) => what === 'roll' && id === roll.id) + 1)
    .find(({ what }) => what === 'pushOn' || what === 'roll');
  if (push?.what !== 'pushOn') return;
  adjustments.delete(db, push.id);
  changeFatigue(db, roll, push.amount);
}
