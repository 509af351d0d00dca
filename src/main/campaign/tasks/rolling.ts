import type { Tally, TaskPart } from '@shared/campaign/tasks';
import { label, verbatim, type Label } from '@shared/language/lang';
import { inField, refuse } from '@shared/problems';
import type { TestRequest } from '@shared/rules/test-request';
import type { Context } from '../operation';
import { makeOpposedTest } from '../rolls/opposed';
import { settleRolls, type Roll } from '../rolls/rolls';
import { makeTest, type TestOptions } from '../rolls/tests';
import { characters } from '../roster/characters';
import { workAnHour } from '../world-time/clock';
import { cancelPushOn } from './by-hand';
import { reckon } from './entries';
import { checkTests, withoutBones } from './setup';
import { checkOpen, countOf, tasks, type Task } from './tasks';

type Rolled = Pick<Task, 'kind' | 'game' | 'tests'>;

/** The worker's Endurance, with the skill in use. A luck roll lacks that skill, and tires like any work. */
function enduranceRequest([work = {}, changes = {}]: TestRequest[]): TestRequest {
  const { characterId, skill, luck } = work;
  const { difficulty, modifier } = changes;
  const base = work.base === undefined ? undefined : (changes.base ?? work.base);
  return { characterId, base, score: 'endurance', skill: luck ? undefined : skill, difficulty, modifier };
}

function awaitsEndurance({ kind }: Rolled, { attempts }: Tally): boolean {
  return kind === 'overTime' && !attempts?.left;
}

/** The tests that the task's next roll makes. */
export function nextRequests(task: Rolled, tally: Tally): TestRequest[] {
  const { kind, game, tests } = task;
  const own = kind === 'overTime' ? tests.slice(0, 1) : tests;
  return (awaitsEndurance(task, tally) ? [enduranceRequest(tests)] : own).map((one) => ({ ...one, game }));
}

/** An NPC's secret work happens off stage, and takes none of the party's time. */
function countHour(context: Context, { id, name, secret }: Task, { characterId }: TestRequest): void {
  const worker = characters.find(context.db, 'id = ?', characterId ?? null);
  if (secret && worker?.kind !== 'player') return;
  workAnHour(
    context,
    worker ? { key: `character ${worker.id}`, who: worker.name } : { key: `task ${id}`, who: name },
  );
}

interface Throw {
  tests: TestRequest[];
  /** Real dice for each roll in turn. The app rolls those that are missing. */
  dice: (string | null)[];
  allHours: boolean;
}

/** Makes the task's next roll, exchange or round. Gives the ids of the rolls. */
export function rollTask(context: Context, task: Task, { tests, dice, allHours }: Throw): number[] {
  const { db } = context;
  const { id, kind, name, secret } = task;
  checkOpen(task);
  if (kind === 'clock' || tests.length === 0) refuse('task.noDice');
  checkTests(kind, tests);
  const count = countOf(db, task);
  const requests = nextRequests({ ...task, tests }, count);
  const { allowed = 0, left = 0 } = count.attempts ?? {};
  const hours = kind === 'overTime' && left > 0 ? (allHours ? left : 1) : 0;
  const limit = hours || requests.length;
  if (dice.slice(limit).some(Boolean)) inField('dice', () => refuse('input.tooMany', { limit }));

  settleRolls(db, 'taskId', id);
  tasks.update(db, id, { tests: withoutBones(tests) });
  const options = (index: number, part: TaskPart, purpose: Label = verbatim(name)): TestOptions => ({
    taskId: id,
    dice: dice[index] ?? undefined,
    part,
    purpose,
    secret,
  });
  const [first = {}, second = {}] = requests;
  const made: Roll[] = [];

  if (hours > 0) {
    // Hour by hour, so that each clue follows the roll that found it, and work ends with the task.
    for (let index = 0; index < hours && reckon(context, id).status === 'open'; index++) {
      const hour = allowed - left + index + 1;
      const purpose = label(`${name}, hour ${hour}`, `${name}, heure ${hour}`);
      made.push(makeTest(context, first, options(index, 'hour', purpose)));
      countHour(context, task, first);
    }
  } else if (kind === 'joust') {
    const sides = [
      { request: first, ...options(0, 'first') },
      { request: second, ...options(1, 'second') },
    ] as const;
    made.push(...makeOpposedTest(context, ...sides).rolls);
  } else {
    const opening = ({ extended: 'attempt', overTime: 'endurance', cooperation: 'lead' } as const)[kind];
    made.push(
      ...requests.map((one, index) => makeTest(context, one, options(index, index ? 'help' : opening))),
    );
  }
  reckon(context, id);
  return made.map((roll) => roll.id);
}

/** After a reroll, a swap or an overrule, which takes the place of the first roll and so uses no attempt. */
export function followCorrection(context: Context, roll: Roll): void {
  if (roll.taskId === null) return;
  cancelPushOn(context.db, roll.taskId, roll);
  reckon(context, roll.taskId);
}
