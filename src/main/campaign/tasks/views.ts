import type { PublicTask, TaskView } from '@shared/campaign/tasks';
import { failsCritically } from '@main/rules/sum/work';
import { countTask } from '@main/rules/tally';
import type { Db } from '@main/storage/db';
import { openSession } from '../sessions/sessions';
import { currentStay } from '../worlds/worlds';
import { publicClues } from './clues';
import { outlookOf } from './outlook';
import { peopleOf, sideNames } from './people';
import { countOf, movesOf, tasks, type Task } from './tasks';

export function viewOf(db: Db, task: Task): TaskView {
  const { putAway, stayId, sessionId, worldId, noteId, askedAfter, ...shown } = task;
  const moves = movesOf(db, task.id);
  const { verdict, ...count } = countTask(task, moves);
  const rolled = task.kind === 'cooperation' ? moves.filter((move) => move.what === 'roll') : [];
  return {
    ...shown,
    ...count,
    who: [...new Set(peopleOf(db, task).flatMap((person) => person?.name ?? []))],
    sideNames: sideNames(db, task, 'gm'),
    criticals: rolled.filter(({ outcome }) => failsCritically(outcome)).map(({ who }) => who),
    outlook: task.status === 'open' ? outlookOf(db, task, count) : null,
  };
}

/** One that has ended stays for the rest of the session, where a Bone may still reopen it. */
export function tasksOnTable(db: Db): Task[] {
  return tasks.where(
    db,
    `id IN (SELECT id FROM task WHERE status = 'open'
            UNION SELECT id FROM task WHERE sessionId = ? AND NOT putAway) ORDER BY id`,
    openSession(db)?.id ?? null,
  );
}

/** Not those of other worlds, nor the clocks that wait on the page of a place or a faction. */
export function preparedHere(db: Db): Task[] {
  return tasks.where(
    db,
    `status = 'prepared' AND coalesce(worldId = ?, true)
     AND NOT EXISTS (SELECT 1 FROM note WHERE note.id = task.noteId AND note.kind IN ('place', 'faction')) ORDER BY id`,
    currentStay(db).worldId,
  );
}

/** Built field by field: the tests, the notes, the chances and the clues to come stay behind the screen. */
function publicTask(db: Db, task: Task): PublicTask {
  const { id, kind, name, status, goal } = task;
  const { progress, segments, against, attempts } = countOf(db, task);
  const sides = sideNames(db, task, 'players');
  return {
    id,
    kind,
    name,
    status,
    goal,
    progress,
    segments,
    against,
    attempts,
    sides,
    clues: publicClues(db, task, progress),
  };
}

export function publicTasks(db: Db): PublicTask[] {
  return tasksOnTable(db)
    .filter(({ secret }) => !secret)
    .map((task) => publicTask(db, task));
}

/** Those begun or taken up again in a stay. The secret ones are there too, for the caller to leave out. */
export function tasksOfStay(db: Db, stayId: number): (PublicTask & { secret: boolean })[] {
  return tasks
    .where(
      db,
      `stayId = ? OR id IN (
         SELECT taskId FROM task_entry CROSS JOIN entry ON entry.id = entryId WHERE entry.stayId = ?
       ) ORDER BY id`,
      stayId,
      stayId,
    )
    .map((task) => ({ ...publicTask(db, task), secret: task.secret }));
}
