import type { Clue, Outlook, Tally } from '@shared/campaign/tasks';
import { attempt } from '@shared/problems';
import type { HouseRules } from '@shared/rules/house-rules';
import type { SigilTest, SumTest, Test } from '@shared/rules/rolls';
import type { TestRequest } from '@shared/rules/test-request';
import { atLeast, type Spread } from '@main/rules/dice/spread';
import { opposedOdds } from '@main/rules/judge';
import { progressSpread } from '@main/rules/sigil/extended-task';
import { joustChances } from '@main/rules/sum/joust';
import { cooperationSpread, hoursSpread, stintSpread } from '@main/rules/sum/work';
import type { Db } from '@main/storage/db';
import { prepareTest } from '../rolls/tests';
import { rulebookOf } from '../worlds/campaign';
import { nextRequests } from './rolling';
import { withoutBones } from './setup';
import type { Task } from './tasks';

type Terms = Pick<Task, 'kind' | 'game' | 'goal' | 'tests'> & { clues: Pick<Clue, 'at'>[] };

/** The tests of the next roll, and those of the rolls after it. */
interface Ahead<Of extends Test = Test> {
  next: [Of, Of, ...Of[]];
  usual: [Of, Of, ...Of[]];
}

function gainsAhead({ kind }: Terms, left: number, ahead: Ahead, rules: HouseRules): Spread {
  if (kind === 'extended') {
    const { next, usual } = ahead as Ahead<SigilTest>;
    return progressSpread(usual[0], left, rules.sigil, next[0]);
  }
  const { next, usual } = ahead as Ahead<SumTest>;
  if (kind === 'cooperation')
    return cooperationSpread(new Array<SumTest[]>(left).fill(usual).flat(), rules.sum);
  return left > 0 ? hoursSpread(usual[0], left, rules.sum) : stintSpread(next[0], usual[0], rules.sum);
}

function testsAhead(db: Db, terms: Terms, tally: Tally): Ahead {
  const { kind, game, tests } = terms;
  const build = (request: TestRequest): Test => prepareTest(db, { ...request, game }).test;
  const usual = withoutBones(kind === 'overTime' ? tests.slice(0, 1) : tests);
  return { next: nextRequests(terms, tally).map(build), usual: usual.map(build) } as Ahead;
}

/** Null when the task has no dice, or one of its tests cannot be made. A roll over time looks one stint ahead. */
export function outlookOf(db: Db, terms: Terms, tally: Tally): Outlook | null {
  const { kind, goal, tests, clues } = terms;
  if (kind === 'clock' || tests.length < (kind === 'joust' ? 2 : 1)) return null;
  const ahead = attempt(() => testsAhead(db, terms, tally));
  if (!ahead.ok) return null;
  const rules = rulebookOf(db);
  if (kind === 'joust') {
    const odds = ([first, second]: Ahead['next']): [number, number] => opposedOdds(first, second, rules);
    const { usual, next } = ahead.value;
    const [finish, against] = joustChances(
      odds(usual),
      [goal - tally.progress, goal - tally.against],
      odds(next),
    );
    return { finish, against, clues: [] };
  }
  const gains = gainsAhead(terms, tally.attempts?.left ?? 0, ahead.value, rules);
  const reaching = (total: number): number => atLeast(gains, total - tally.progress);
  return { finish: reaching(goal), against: 0, clues: clues.map(({ at }) => reaching(at)) };
}
