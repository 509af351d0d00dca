import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { typedDice } from '@shared/inputs';
import { verbatim } from '@shared/language/lang';
import { inField, refuse } from '@shared/problems';
import { bonesOf } from '@shared/rules/sheet-parts';
import type { TestRequest } from '@shared/rules/test-request';
import { diceFrom, rollPair } from '@main/rules/dice/dice';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import type { Context } from '../operation';
import { standingRolls } from '../rolls/rolls';
import { makeTest, prepareTest } from '../rolls/tests';
import { characters } from '../roster/characters';
import { sessionInPlay } from '../sessions/left-open';
import { openSession, partyNames } from '../sessions/sessions';
import { nextRequests, rollTask } from '../tasks/rolling';
import { checkTests, withoutBones } from '../tasks/setup';
import { checkOpen, countOf, tasks, type Task } from '../tasks/tasks';
import { currentWorld } from '../worlds/worlds';

/** A roll that the GM has asked of some of the party. */
export interface Ask {
  id: number;
  sessionId: number;
  purpose: string;
  /** They roll, and only the GM reads the result. */
  secret: boolean;
  taskId: number | null;
  taskRolls: number;
}

/** Their real dice, if any, and whether they spend a Bone on an advantage. */
export const answer = z.object({ dice: typedDice, bone: z.boolean().default(false) });
type Answer = z.infer<typeof answer>;

export interface AskedTest {
  id: number;
  askId: number;
  characterId: number;
  place: number;
  request: TestRequest;
  answer: Answer | null;
  rollId: number | null;
}

export const asks = table<Ask>('ask', { flags: ['secret'] });
export const askedTests = table<AskedTest>('ask_test', { json: ['request', 'answer'] });

const mostAsks = 10;

function isOfParty(db: Db, { characterId }: Pick<TestRequest, 'characterId'>): boolean {
  return partyNames(db).some(({ id }) => id === characterId);
}

/** Nothing more is asked of someone who has since died or left the party. */
function hasLapsed(db: Db, test: AskedTest): boolean {
  return test.rollId === null && !isOfParty(db, test);
}

function allTestsOf(db: Db, askId: number): AskedTest[] {
  return askedTests.where(db, 'askId = ? ORDER BY id', askId);
}

export function testsOf(db: Db, askId: number): AskedTest[] {
  return allTestsOf(db, askId).filter((test) => !hasLapsed(db, test));
}

function requestsOf(db: Db, task: Task): TestRequest[] {
  // As they are stored, with nothing undefined.
  return JSON.parse(JSON.stringify(nextRequests(task, countOf(db, task)))) as TestRequest[];
}

/** A task that has been rolled, changed or ended since, or has lost one of its people, no longer waits for what was asked. */
export function isAwaited(db: Db, { id, taskId, taskRolls }: Ask): boolean {
  const tests = testsOf(db, id);
  if (tests.every((test) => test.answer)) return false;
  if (taskId === null) return true;
  if (allTestsOf(db, id).some((test) => hasLapsed(db, test))) return false;
  const task = tasks.get(db, taskId);
  if (task.status !== 'open' || standingRolls(db, 'taskId', taskId).length !== taskRolls) return false;
  const requests = requestsOf(db, task);
  if (requests.some(({ characterId }) => characterId && !characters.find(db, 'id = ?', characterId)))
    return false;
  return tests.every(({ place, request }) => isDeepStrictEqual(requests[place], request));
}

/** A task's ask goes by the task's name and secrecy of today. */
export function termsOf(db: Db, { taskId, purpose, secret }: Ask): Pick<Ask, 'purpose' | 'secret'> {
  if (taskId === null) return { purpose, secret };
  const task = tasks.get(db, taskId);
  return { purpose: task.name, secret: task.secret };
}

/** Oldest first. */
export function asksOfSession(db: Db): Ask[] {
  return asks.where(db, 'sessionId = ? ORDER BY id', openSession(db)?.id ?? 0);
}

/** They were for the sheets of the world that is left. A task's ask ends with its task. */
export function leaveAsksBehind(db: Db): void {
  db.run('DELETE FROM ask WHERE taskId IS NULL');
}

/** Those that wait for nothing more give way to the new one. */
function addAsk(context: Context, terms: Partial<Ask>, requests: [place: number, TestRequest][]): Ask {
  const { db, step } = context;
  if (requests.length === 0) refuse('ask.nobody');
  const sessionId = sessionInPlay(context).id;
  for (const old of asks.where(db, 'true')) {
    const replaced = old.taskId !== null && old.taskId === terms.taskId;
    if (replaced || old.sessionId !== sessionId || !isAwaited(db, old)) asks.delete(db, old.id);
  }
  if (asksOfSession(db).length >= mostAsks) refuse('ask.tooMany', { limit: mostAsks });
  const ask = asks.insert(db, { ...terms, sessionId });
  const names = requests.map(([place, request]) => {
    const { character } = prepareTest(db, request);
    askedTests.insert(db, { askId: ask.id, characterId: character?.id, place, request });
    return character?.name;
  });
  step.subject = names.join(', ');
  return ask;
}

/** One test for each character. Whether to spend a Bone on it is for them to say. */
export function askForTests(
  context: Context,
  requests: TestRequest[],
  terms: Pick<Ask, 'purpose' | 'secret'>,
): Ask {
  const { db } = context;
  const { game } = currentWorld(db);
  const each = [
    ...new Map(withoutBones(requests).map((one) => [one.characterId, { game, ...one }])).values(),
  ];
  const outsider = each.find((request) => !isOfParty(db, request));
  if (outsider) refuse('ask.notParty', { name: characters.get(db, outsider.characterId ?? 0).name });
  return addAsk(context, terms, [...each.entries()]);
}

/** The task's next roll, of those of the party who make it. The app rolls for anyone else. */
export function askForTask(context: Context, task: Task, tests = task.tests): Ask {
  const { db } = context;
  checkOpen(task);
  if (task.kind === 'clock' || tests.length === 0) refuse('task.noDice');
  checkTests(task.kind, tests);
  const requests = requestsOf(db, tasks.update(db, task.id, { tests: withoutBones(tests) }));
  // Or the last player's answer would be refused for what is not theirs to mend.
  for (const request of requests) prepareTest(db, request);
  const terms = { taskId: task.id, taskRolls: standingRolls(db, 'taskId', task.id).length };
  return addAsk(
    context,
    terms,
    [...requests.entries()].filter(([, request]) => isOfParty(db, request)),
  );
}

function withBone(request: TestRequest, given: Answer | null | undefined): TestRequest {
  return given?.bone ? { ...request, boneFrom: request.characterId } : request;
}

/** While their answer waited for the others, they may have spent the Bone. That must not hold up the round. */
function withBoneIfHeld(
  db: Db,
  { game }: Task,
  request: TestRequest,
  given: Answer | null | undefined,
): TestRequest {
  const sheet = characters.find(db, 'id = ?', request.characterId ?? null)?.sheets[game];
  return !request.advantage && bonesOf(sheet)?.bones ? withBone(request, given) : request;
}

/** A round of cooperation or an exchange of a joust is one roll of its task, made once all have answered. */
function rollTaskIfAnswered(context: Context, askId: number, task: Task): void {
  const { db } = context;
  const tests = testsOf(db, askId);
  if (tests.some((test) => !test.answer)) return;
  const answerAt = (index: number): Answer | null | undefined =>
    tests.find(({ place }) => place === index)?.answer;
  const rollIds = rollTask(context, task, {
    tests: task.tests.map((request, index) => withBoneIfHeld(db, task, request, answerAt(index))),
    dice: task.tests.map((_, index) => answerAt(index)?.dice ?? null),
    allHours: false,
  });
  for (const { id, place } of tests) askedTests.update(db, id, { rollId: rollIds[place] });
}

/** For the player, or for the GM in their place. */
export function answerAsk(context: Context, test: AskedTest, given: Answer): void {
  const { db, die, step } = context;
  const ask = asks.get(db, test.askId);
  if (test.answer || hasLapsed(db, test) || !isAwaited(db, ask)) refuse('ask.over');
  const { dice } = given;
  // Now, while whoever typed them is there to be told.
  if (dice !== undefined) inField('dice', () => rollPair(diceFrom(dice, die)));
  askedTests.update(db, test.id, { answer: given });
  step.subject = characters.get(db, test.characterId).name;
  if (ask.taskId !== null) {
    rollTaskIfAnswered(context, ask.id, tasks.get(db, ask.taskId));
    return;
  }
  const purpose = ask.purpose ? verbatim(ask.purpose) : null;
  const roll = makeTest(context, withBone(test.request, given), { dice, purpose, secret: ask.secret });
  askedTests.update(db, test.id, { rollId: roll.id });
}
