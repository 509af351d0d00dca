import { z } from 'zod';
import { adjustables } from '@shared/campaign/tasks';
import { modifier, rowId, shortText, typedDice } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { merged } from '@shared/merged';
import { refuse } from '@shared/problems';
import { command, type Context } from '../operation';
import { adjustTask, pushOn, rest } from './by-hand';
import { beginTask, endTask, prepareTask, reopenTask, reviseTask } from './lifecycle';
import { taskQueries } from './queries';
import { rollTask } from './rolling';
import { taskSetup, taskTests } from './setup';
import { checkBegun, tasks, type Task } from './tasks';

const oneTask = z.object({ id: rowId });

/** The task that a command is about, which names its undo step. */
function subject({ db, step }: Context, id: number): Task {
  const task = tasks.get(db, id);
  step.subject = task.name;
  return task;
}

export const taskOperations = merged(taskQueries, {
  'task.create': command(
    label('new task', 'la nouvelle tâche'),
    taskSetup.extend({ prepared: z.boolean().default(false) }),
    (context, { prepared, ...setup }) => {
      const task = prepareTask(context.db, setup);
      context.step.subject = task.name;
      return prepared ? task : beginTask(context, task);
    },
  ),

  'task.begin': command(label('start of the task', 'le début de la tâche'), oneTask, (context, { id }) =>
    beginTask(context, subject(context, id)),
  ),

  /** Takes the whole setup, as the editor holds it. A task's kind never changes. */
  'task.revise': command(
    label('change to the task', 'la modification de la tâche'),
    taskSetup.omit({ kind: true }).extend(oneTask.shape),
    (context, { id, ...setup }) => {
      const task = subject(context, id);

      reviseTask(context, task, { ...setup, kind: task.kind });
    },
  ),

  /** Without `tests`, those of the last time. */
  'task.roll': command(
    label('roll', 'le jet'),
    oneTask.extend({
      tests: taskTests.optional(),
      dice: z.array(typedDice.unwrap().nullable()).max(200).default([]),
      allHours: z.boolean().default(false),
    }),
    (context, { id, tests, ...given }) => {
      const task = subject(context, id);
      return rollTask(context, task, { ...given, tests: tests ?? task.tests });
    },
  ),

  'task.adjust': command(
    label('task count', 'le décompte de la tâche'),
    oneTask.extend({
      what: z.enum(adjustables).default('progress'),
      amount: modifier,
      reason: shortText.default(''),
    }),
    (context, { id, what, amount, reason }) =>
      adjustTask(context, subject(context, id), what, amount, reason),
  ),

  'task.pushOn': command(label('pushing on', 'l’acharnement'), oneTask, (context, { id }) =>
    pushOn(context, subject(context, id)),
  ),

  'task.rest': command(label('break', 'la pause'), oneTask, (context, { id }) =>
    rest(context, subject(context, id)),
  ),

  'task.end': command(
    label('end of the task', 'la fin de la tâche'),
    oneTask.extend({ status: z.enum(['done', 'failed', 'stopped']) }),
    (context, { id, status }) => endTask(context, subject(context, id), status),
  ),

  'task.reopen': command(label('reopening', 'la reprise de la tâche'), oneTask, (context, { id }) =>
    reopenTask(context, subject(context, id)),
  ),

  'task.putAway': command(label('putting away', 'le rangement de la tâche'), oneTask, (context, { id }) => {
    const task = subject(context, id);
    checkBegun(task);
    if (task.status === 'open') refuse('task.stillOpen');
    tasks.update(context.db, id, { putAway: true });
  }),

  /** The journal keeps what it said of it. */
  'task.delete': command(label('deletion', 'la suppression'), oneTask, (context, { id }) =>
    tasks.delete(context.db, subject(context, id).id),
  ),
});
