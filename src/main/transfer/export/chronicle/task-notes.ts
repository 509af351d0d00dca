import { joined } from '@shared/journal/description';
import { taskWords } from '@shared/messages/task-words';
import { tasks, type Task } from '@main/campaign/tasks/tasks';
import { list, passage, type Block } from './blocks';
import type { Chronicle } from './outline';

/** What the GM wrote for a task: its notes, and every clue, found or not. Nothing for the players. */
export function notesOfTask({ t, players }: Chronicle, { name, notes, clues }: Task): Block[] {
  if (players) return [];
  return [
    ...passage(joined([name, t.notes]), notes, true),
    ...list(
      joined([name, t.clues]),
      clues.map(({ at, text }) => ({ text, detail: t.at(at), secret: true })),
    ),
  ];
}

/** For a session exported alone, which has no stay's ending to hold them. */
export function notesOfTasksPlayed(chronicle: Chronicle, sessionId: number): Block[] {
  const clause = `id IN (
    SELECT taskId FROM task_entry JOIN entry ON entry.id = entryId WHERE entry.sessionId = ?
    UNION SELECT taskId FROM roll JOIN entry ON rollId = roll.id WHERE entry.sessionId = ?) ORDER BY id`;
  return tasks
    .where(chronicle.db, clause, sessionId, sessionId)
    .flatMap((task) => notesOfTask(chronicle, task));
}

/** For the GM's edition of a campaign: these belong to no stay yet. */
export function preparedTasks(chronicle: Chronicle): Block[] {
  const { db, t, lang } = chronicle;
  const prepared = tasks.where(db, "status = 'prepared' ORDER BY id");
  if (prepared.length === 0) return [];
  return [
    { type: 'heading', of: 'appendix', level: 2, title: t.preparedTasks, secret: true },
    ...prepared.flatMap((task): Block[] => {
      const byline = joined([taskWords[lang].kinds[task.kind], t.goal(task.goal)]);
      return [
        { type: 'heading', of: 'topic', level: 3, title: task.name, byline },
        ...notesOfTask(chronicle, task),
      ];
    }),
  ];
}
