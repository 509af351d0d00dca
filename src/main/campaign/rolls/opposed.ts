import { isTest, type TestRoll } from '@shared/rules/rolls';
import type { TestRequest } from '@shared/rules/test-request';
import { winnerOf } from '@main/rules/judge';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { record } from '../sessions/record';
import { rolls, type Roll } from './rolls';
import { makeTest, type TestOptions } from './tests';

export interface Contender extends TestOptions {
  request: TestRequest;
}

type Sides = [Roll<TestRoll>, Roll<TestRoll>];

/** The entry hangs on the second roll, so a correction finds it there. */
export function recordWinner(context: Context, [first, second]: Sides, secret = false): 0 | 1 | null {
  const winner = winnerOf(first.outcome, second.outcome);
  record(
    context,
    {
      about: 'roll',
      kind: 'opposed',
      who: [first.who, second.who],
      winner,
      ...(first.taskId !== null && { joust: true }),
    },
    {
      subjects: [first.characterId, second.characterId].filter((id) => id !== null),
      secret: secret || first.secret || second.secret,
      rollId: second.id,
    },
  );
  return winner;
}

export function makeOpposedTest(
  context: Context,
  { request: firstRequest, ...firstOptions }: Contender,
  { request: secondRequest, ...secondOptions }: Contender,
): { rolls: Sides; winner: 0 | 1 | null } {
  const first = makeTest(context, firstRequest, firstOptions);
  const second = makeTest(
    context,
    { ...secondRequest, game: first.outcome.kind },
    { ...secondOptions, opposedId: first.id },
  );
  rolls.update(context.db, first.id, { opposedId: second.id });
  return { rolls: [first, second], winner: recordWinner(context, [first, second]) };
}

/** Both standing rolls of the opposed test that `roll` is part of, in their first order. */
export function sidesOf(db: Db, roll: Roll): Sides | null {
  if (roll.opposedId === null) return null;
  const other = rolls.find(db, '(id = ? OR originalId = ?) AND standing', roll.opposedId, roll.opposedId);
  if (!other || !isTest(other.outcome) || !isTest(roll.outcome)) return null;
  return ((roll.originalId ?? roll.id) < roll.opposedId ? [roll, other] : [other, roll]) as Sides;
}
