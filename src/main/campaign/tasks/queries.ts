import { z } from 'zod';
import { gameOfKind } from '@shared/campaign/tasks';
import { count, noInput, rowId } from '@shared/inputs';
import type { SigilTest } from '@shared/rules/rolls';
import { testRequest } from '@shared/rules/test-request';
import { scoreFor } from '@main/rules/sigil/extended-task';
import { countTask } from '@main/rules/tally';
import { query } from '../operation';
import { rolls } from '../rolls/rolls';
import { prepareTest } from '../rolls/tests';
import { sessions } from '../sessions/sessions';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld, stays, worlds } from '../worlds/worlds';
import { outlookOf } from './outlook';
import { nextRequests } from './rolling';
import { taskTerms, threshold } from './setup';
import { movesOf, tasks } from './tasks';
import { preparedHere, tasksOnTable, viewOf } from './views';

const pageSize = 20;

export const taskQueries = {
  'task.table': query(noInput, ({ db }) => ({
    tasks: tasksOnTable(db).map((task) => viewOf(db, task)),
    prepared: preparedHere(db).map((task) => viewOf(db, task)),
  })),

  /** Who rolled what and what the GM changed. The `latest` rolls are those that nothing depends on yet. */
  'task.trace': query(z.object({ id: rowId }), ({ db }, { id }) => ({
    moves: movesOf(db, id),
    latest: rolls
      .where(db, 'taskId = ? AND standing AND NOT settled ORDER BY coalesce(originalId, id)', id)
      .map((roll) => roll.originalId ?? roll.id),
  })),

  /** The tasks that have ended, the latest first. */
  'task.history': query(z.object({ page: count.default(0) }), ({ db }, { page }) => {
    const ended = tasks.where(
      db,
      `status NOT IN ('prepared', 'open')
       ORDER BY (SELECT day FROM session WHERE id = sessionId) DESC, sessionId DESC, id DESC LIMIT ? OFFSET ?`,
      pageSize + 1,
      page * pageSize,
    );
    return {
      more: ended.length > pageSize,
      tasks: ended.slice(0, pageSize).map((task) => ({
        task: viewOf(db, task),
        session: task.sessionId && sessions.get(db, task.sessionId).number,
        world: task.stayId === null ? null : worlds.get(db, stays.get(db, task.stayId).worldId).name,
      })),
    };
  }),

  /** The next tests and the chances under these terms: from the start, or from where task `id` stands. */
  'task.forecast': query(
    taskTerms.extend({
      id: rowId.optional(),
      clues: z
        .array(z.object({ at: count }))
        .max(50)
        .default([]),
    }),
    ({ db }, { id, ...given }) => {
      const task = tasks.find(db, 'id = ? AND kind = ?', id ?? 0, given.kind);
      const terms = { ...given, game: task?.game ?? gameOfKind[given.kind] ?? currentWorld(db).game };
      const tally = countTask(terms, task ? movesOf(db, task.id) : []);
      return { requests: nextRequests(terms, tally), outlook: outlookOf(db, terms, tally) };
    },
  ),

  /** The score that gives an extended task this chance, in percent, or the nearest to it. */
  'task.scoreFor': query(
    z.object({ request: testRequest, threshold, chance: z.int().min(1).max(99) }),
    ({ db }, input) => {
      const { test } = prepareTest(db, { ...input.request, game: 'sigil' });
      return scoreFor(test as SigilTest, input.threshold, input.chance / 100, rulebookOf(db).sigil);
    },
  ),
};
