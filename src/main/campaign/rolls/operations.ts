import { z } from 'zod';
import { noInput, rowId, shortText, typedDice } from '@shared/inputs';
import { label, verbatim } from '@shared/language/lang';
import { attempt, refuse } from '@shared/problems';
import { testRequest } from '@shared/rules/test-request';
import { opposedOdds, testOdds } from '@main/rules/judge';
import { command, query } from '../operation';
import { rulebookOf } from '../worlds/campaign';
import { makeOpposedTest } from './opposed';
import { rolls } from './rolls';
import { standingRoll } from './standing';
import { makeTest, prepareTest, type TestOptions } from './tests';

const contender = z.object({ request: testRequest, dice: typedDice });
const announcement = z.object({ secret: z.boolean().default(false), purpose: shortText.default('') });

function optionsOf({ secret, purpose }: z.infer<typeof announcement>): TestOptions {
  return { secret, purpose: purpose ? verbatim(purpose) : null };
}

export const rollOperations = {
  /** The working and exact odds of each test, or why it cannot be made. With `opposed`, each side's chance. */
  'test.preview': query(
    z.object({ requests: z.array(testRequest).max(50), opposed: z.boolean().default(false) }),
    ({ db }, { requests, opposed }) => {
      const rules = rulebookOf(db);
      const tests = requests.map((request) =>
        attempt(() => {
          const { test } = prepareTest(db, request);
          return { test, odds: testOdds(test, rules) };
        }),
      );
      const [first, second] = tests;
      const both = opposed && first?.ok && second?.ok;
      return { tests, wins: both ? opposedOdds(first.value.test, second.value.test, rules) : null };
    },
  ),

  'test.roll': command(label('roll', 'le jet'), announcement.extend(contender.shape), (context, input) =>
    makeTest(context, input.request, { ...optionsOf(input), dice: input.dice }),
  ),

  'test.rollGroup': command(
    label('group test', 'le test de groupe'),
    announcement.extend({ tests: z.array(contender).min(1).max(50) }),
    (context, input) =>
      input.tests.map(({ request, dice }) => makeTest(context, request, { ...optionsOf(input), dice })),
  ),

  'test.rollOpposed': command(
    label('opposed test', 'le test opposé'),
    announcement.extend({ first: contender, second: contender }),
    (context, { first, second, ...input }) =>
      makeOpposedTest(context, { ...first, ...optionsOf(input) }, { ...second, ...optionsOf(input) }),
  ),

  'roll.latest': query(noInput, ({ db }) => rolls.find(db, 'true ORDER BY id DESC') ?? refuse('roll.none')),

  'roll.standing': query(z.object({ id: rowId }), ({ db }, { id }) => standingRoll(db, id)),
};
