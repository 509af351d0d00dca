import type { Db } from '@main/storage/db';
import { lastEndedSession } from '../sessions/sessions';
import { prepareTask } from '../tasks/lifecycle';
import { adjustments, tasks, type Task } from '../tasks/tasks';
import { pageAt } from './pages';

interface NewClock {
  name: string;
  /** Its segments, 24 at most. */
  goal: number;
  /** Those already filled. */
  progress?: number;
  /** What happens when it is full. */
  notes?: string;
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
  if (progress > 0)
    adjustments.insert(db, { taskId: id, afterRoll: 0, what: 'progress', amount: Math.min(progress, goal) });
  return tasks.update(db, id, { noteId: pageAt(db, noteId).id, askedAfter: lastEndedSession(db)?.id });
}
