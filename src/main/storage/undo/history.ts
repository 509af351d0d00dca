import type { Label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Db } from '../db';
import { table } from '../table';
import { appendChange, compacted, replay, reversed, type Change } from './changes';

export const stepsKept = 1000;

/** How a command is filed in the history. The command may fill in its subject and its key as it runs. */
export interface StepName {
  label: Label;
  /** Who or what it was about, in the GM's words. */
  subject: string;
  /** Consecutive commands with the same key undo as one. */
  mergeKey: string | null;
  /** The character whose player took it, from their phone. */
  player?: string | null;
}

type StepTitle = Omit<StepName, 'mergeKey'>;

export interface Step extends StepTitle {
  id: number;
  at: string;
  undone: boolean;
}

const steps = table<Step & StepName & { changes: Change[] }>('undo_step', {
  json: ['label', 'changes'],
  flags: ['undone'],
});

export function recordStep(db: Db, name: StepName, changes: Change[], at: Date): void {
  const hadRedo = db.run('DELETE FROM undo_step WHERE undone = 1').changes > 0;
  const mergeable = name.mergeKey !== null && !hadRedo;
  const last =
    mergeable &&
    steps.find(
      db,
      'id = (SELECT max(id) FROM undo_step) AND mergeKey = ? AND player IS ?',
      name.mergeKey,
      name.player ?? null,
    );
  if (last) {
    for (const change of changes) appendChange(last.changes, change);
    steps.update(db, last.id, { changes: last.changes.map(compacted), at: at.toISOString() });
    return;
  }
  steps.insert(db, { ...name, changes: changes.map(compacted), at: at.toISOString() });
  db.run(
    'DELETE FROM undo_step WHERE id <= (SELECT id FROM undo_step WHERE undone = 0 ORDER BY id DESC LIMIT 1 OFFSET ?)',
    stepsKept,
  );
}

/** After a deletion, a child can come back before its parent. Only then, since SQLite compiles every statement again. */
function allowForCascades(db: Db, changes: Change[]): void {
  if (changes.some(({ after }) => !after)) db.connection.pragma('defer_foreign_keys = ON');
}

export function undo(db: Db): StepTitle {
  const step = steps.find(db, 'undone = 0 ORDER BY id DESC') ?? refuse('undo.nothing');
  allowForCascades(db, step.changes);
  replay(db, reversed(step.changes));
  db.run('UPDATE undo_step SET undone = 1, mergeKey = NULL WHERE id = ?', step.id);
  return { label: step.label, subject: step.subject };
}

export function redo(db: Db): StepTitle {
  const step = steps.find(db, 'undone = 1 ORDER BY id') ?? refuse('redo.nothing');
  allowForCascades(db, step.changes);
  replay(db, step.changes);
  db.run('UPDATE undo_step SET undone = 0 WHERE id = ?', step.id);
  return { label: step.label, subject: step.subject };
}

/** Undoes or redoes until step `id` is the last one done; with null, until none is. Gives how many that took. */
export function jumpTo(db: Db, id: number | null): number {
  if (id !== null) steps.get(db, id);
  const count = (clause: string): number =>
    db.get<{ steps: number }>(`SELECT count(*) AS steps FROM undo_step WHERE ${clause}`, id ?? 0)?.steps ?? 0;
  const back = count('undone = 0 AND id > ?');
  const forward = count('undone = 1 AND id <= ?');
  for (let step = 0; step < back; step++) undo(db);
  for (let step = 0; step < forward; step++) redo(db);
  return back + forward;
}

/** The steps that can be undone, latest first, or those that can be redone, next first. */
export function listSteps(db: Db, undone: boolean, limit: number): Step[] {
  return db
    .all<Omit<Step, 'label' | 'undone'> & { label: string }>(
      `SELECT id, at, label, subject, player FROM undo_step WHERE undone = ? ORDER BY id ${undone ? 'ASC' : 'DESC'} LIMIT ?`,
      Number(undone),
      limit,
    )
    .map(({ player, ...step }) => ({
      ...step,
      label: JSON.parse(step.label) as Label,
      undone,
      ...(player && { player }),
    }));
}

export function clearHistory(db: Db): void {
  db.run('DELETE FROM undo_step');
}
