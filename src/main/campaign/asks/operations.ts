import { z } from 'zod';
import { noInput, rowId, shortText } from '@shared/inputs';
import { label, type Label } from '@shared/language/lang';
import { attempt, refuse, type Attempt } from '@shared/problems';
import type { Odds, Outcome, Test } from '@shared/rules/rolls';
import { testRequest } from '@shared/rules/test-request';
import { testOdds } from '@main/rules/judge';
import type { Db } from '@main/storage/db';
import { command, query } from '../operation';
import { standingRoll } from '../rolls/standing';
import { prepareTest } from '../rolls/tests';
import { characters } from '../roster/characters';
import { taskTests } from '../tasks/setup';
import { tasks } from '../tasks/tasks';
import { rulebookOf } from '../worlds/campaign';
import {
  answer,
  answerAsk,
  askedTests,
  askForTask,
  askForTests,
  asks,
  asksOfSession,
  isAwaited,
  termsOf,
  testsOf,
  type Ask,
  type AskedTest,
} from './asks';

export interface AskedView extends Pick<AskedTest, 'id' | 'characterId'> {
  name: string;
  preview: Attempt<{ test: Test; odds: Odds }>;
  answered: boolean;
  /** As it now stands. Null while a task's roll waits for the others. */
  outcome: Outcome | null;
}

export interface AskView extends Pick<Ask, 'id' | 'purpose' | 'secret'> {
  /** What is tested, when that is the same for all. */
  title: Label[];
  tests: AskedView[];
}

function askedView(db: Db, { id, characterId, request, answer, rollId }: AskedTest): AskedView {
  const preview = attempt(() => {
    const { test } = prepareTest(db, request);
    return { test, odds: testOdds(test, rulebookOf(db)) };
  });
  const outcome = rollId === null ? null : (standingRoll(db, rollId)?.roll.outcome ?? null);
  return {
    id,
    characterId,
    name: characters.get(db, characterId).name,
    preview,
    answered: answer !== null,
    outcome,
  };
}

function askView(db: Db, ask: Ask): AskView {
  const { id, taskId } = ask;
  const tests = testsOf(db, id).map((test) => askedView(db, test));
  const [title = []] = tests.flatMap(({ preview }) =>
    preview.ok && taskId === null ? [preview.value.test.title] : [],
  );
  return { id, title, ...termsOf(db, ask), tests };
}

export const askLabel = label('request for a roll', 'la demande de jet');

export const askOperations = {
  /** Those that are awaited, and those whose answers are all in. */
  'ask.table': query(noInput, ({ db }) =>
    asksOfSession(db)
      .filter((ask) => isAwaited(db, ask) || testsOf(db, ask.id).some(({ rollId }) => rollId !== null))
      .map((ask) => askView(db, ask)),
  ),

  'ask.create': command(
    askLabel,
    z.object({
      requests: z
        .array(testRequest.required({ characterId: true }))
        .min(1)
        .max(50),
      purpose: shortText.default(''),
      secret: z.boolean().default(false),
    }),
    (context, { requests, ...terms }) => askForTests(context, requests, terms),
  ),

  /** Without `tests`, those of the last time. */
  'ask.task': command(
    askLabel,
    z.object({ taskId: rowId, tests: taskTests.optional() }),
    (context, { taskId, tests }) => askForTask(context, tasks.get(context.db, taskId), tests),
  ),

  /** In a player's place. */
  'ask.answer': command(
    label('roll', 'le jet'),
    answer.extend({ askTestId: rowId }),
    (context, { askTestId, ...given }) => answerAsk(context, askedTests.get(context.db, askTestId), given),
  ),

  'ask.rollRest': command(
    label('group test', 'le test de groupe'),
    z.object({ id: rowId }),
    (context, { id }) => {
      const awaited = testsOf(context.db, id).filter((test) => !test.answer);
      if (awaited.length === 0) refuse('ask.over');
      for (const test of awaited) answerAsk(context, test, { bone: false });
      context.step.subject = awaited
        .map(({ characterId }) => characters.get(context.db, characterId).name)
        .join(', ');
    },
  ),

  /** The rolls that were made stay in the journal. */
  'ask.close': command(
    label('end of the request', 'la fin de la demande'),
    z.object({ id: rowId }),
    ({ db }, { id }) => asks.delete(db, id),
  ),
};
