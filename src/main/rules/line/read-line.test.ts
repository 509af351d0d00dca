import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, explain } from '@shared/problems';
import { seededDie } from '../../campaign/seeded-die';
import { defaultRules } from '../defaults';
import { readRollLine } from './read-line';
import { lineOdds, rollLine } from './run-line';
import { splitLine } from './tokens';

function roll(line) {
  const { asked, dice } = splitLine(line);
  return rollLine(readRollLine(asked, defaultRules), dice, seededDie(1), defaultRules);
}
const odds = (line) => lineOdds(readRollLine(splitLine(line).asked, defaultRules), defaultRules);

test.each([
  ['sigil 55 − 30 = 7', { target: 25, roll: 7 }],
  ['sigil 55% +10', { target: 65 }],
  ["sigil 45 = 'è", { roll: 47 }],
  ['sum 55 = àà', { roll: 100 }],
  ['SUM 66 Très  Difficile +10', { target: 46 }],
  ['sum 40 +5 assez difficile', { target: 35 }],
  ['réserve 2 contre 1 = _ & / ç', { pool: { successes: 1 }, against: { successes: 1 }, success: false }],
  ['pool 0', { pool: { faces: [] } }],
  ['d% = 00', { total: 100 }],
  ['2d6 - d4 + 3 = 6 5 4', { total: 10 }],
  ['4d6kh3 = 1 5 3 6', { total: 14 }],
  ['/r 4d6k3 = 1 5 3 6', { total: 14 }],
  ['!r4d6dl1 = 1 5 3 6', { total: 14 }],
  ['/roll 4D6d1 = 1 5 3 6', { total: 14 }],
  ['4d6dh1 = 1 5 3 6', { total: 9 }],
  ['2d20kl1 + 2 = 17 4', { total: 6 }],
  ['2d20kh = 17 4', { total: 17 }],
  ['3x2d6+1 = 1 2 3 4 5 6', { formula: '3×2d6+1', totals: [4, 8, 12], total: 24 }],
  ['d% = 4 7', { total: 47 }],
  ['1d100+5 = 40 7', { total: 52 }],
  ['d% = 00 0', { total: 100 }],
  ['2d100 = 4 7', { total: 11 }],
  ['2d10>=8! = 10 3 8', { kind: 'pool', pool: { size: 2, successes: 2 } }],
  ['/r 2d10!>7 = 7 8', { kind: 'pool', pool: { successes: 1 } }],
])('reads %s', (line, outcome) => {
  expect(roll(line)).toMatchObject(outcome);
});

test.each([
  ['', 'The line is empty. Try “sigil 55”, “sum 45 average”, “pool 6” or “2d10+3”.'],
  ['sigil', 'A number must follow “sigil”.'],
  ['sigil 55 20', '“20” cannot be read here.'],
  ['sigil 55 +', 'A number must follow “+”.'],
  ['sigil 55 moyen', '“moyen” cannot be read here.'],
  ['sum 55 adv', '“adv” cannot be read here.'],
  ['sum 55 easy hard', '“hard” contradicts or repeats an earlier word.'],
  ['sum é', '“é” cannot be read here.'],
  ['2d10 3', '“3” cannot be read here.'],
  ['2d6+3 4', '“4” cannot be read here.'],
  ['4d6dl4', '“4d6dl4”: roll at least one die, and keep no more than are rolled.'],
  ['101x2d6', 'Dice are rolled from 1 to 100 times.'],
  ['100x11d6', 'At most 1000 dice can be rolled at once.'],
  ['1d100<=45', 'That is a test: type “sigil 45” or “sum 45”, and the game’s own rules apply.'],
  ['6d10>=8', 'Dice are only compared as in Sum’s pools: “6d10>=8!”, which is “pool 6”.'],
  ['42', '“42” cannot be read here.'],
  ['pool -3', '“-3” cannot be read here.'],
  ['sigil 45 =', '2 dice needed, 0 given.'],
  ['sigil 45 = 1 2 3', 'Only 2 dice needed, 3 given.'],
  ['sigil 45 = 45 2', 'The tens die shows 0 to 9, or 00 to 90, not 45.'],
  ['pool 3 = 10 2 8', '4 dice needed, with one more for each 10; 3 given.'],
  ['pool 2 = 1 2 10', 'Only 2 dice needed, 3 given.'],
  ['pool 2 vs 1 = 1 2', '1 die needed, 0 given.'],
  ['pool 1 = 1 / 2', 'One “/” parts the attacker’s dice from the defender’s, and only after “vs”.'],
  ['d6 = 0', 'A d6 cannot show 0.'],
  ['d6 = six', '“six” is not the face of a die.'],
  ['2d6kh3', '“2d6kh3”: roll at least one die, and keep no more than are rolled.'],
  ['600d6+401d6', 'At most 1000 dice can be rolled at once.'],
  ['pool 600 vs 401', 'At most 1000 dice can be rolled at once.'],
  ['sigil 65 task 150/3', '“task” only gives odds. To play one, create a task at the Table.'],
  ['sigil 65 task 150/6', 'A task is written “task 150/3”: a score of at least 1, then 2 to 5 rolls.'],
  [`sigil 50${' '.repeat(993)}`, 'A line holds at most 1000 characters.'],
])('refuses %j', (line, message) => {
  expect(explain(attempt(() => roll(line)).problem, 'en')).toBe(message);
});

test('the limits themselves are allowed', () => {
  expect(roll('1000d6').faces).toHaveLength(1000);
  expect(odds('200d1000kh1').mean).toBeCloseTo(995.5, 0);
  // Equal pools share whatever is not a tie, and about 1 in 19 is.
  expect(odds('pool 100 vs 100').success).toBeCloseTo(9 / 19, 2);
  for (const line of ['201d6', 'pool 101 vs 100'])
    expect(attempt(() => odds(line)).problem.code).toBe('dice.tooManyForOdds');
});

test('the mean of plain dice is the mean over all their faces', async () => {
  const handful = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 2, max: 6 }), fc.nat(3));
  await fc.assert(
    fc.property(handful, fc.constantFrom('kh', 'kl'), ([count, sides, dropped], end) => {
      const line = `${count}d${sides}${end}${Math.max(1, count - dropped)}+2`;
      const totals = Array.from({ length: sides ** count }, (_, fall) => {
        const faces = Array.from(
          { length: count },
          (_, die) => (Math.floor(fall / sides ** die) % sides) + 1,
        );
        return roll(`${line} = ${faces.join(' ')}`).total;
      });
      expect(odds(line).mean).toBeCloseTo(totals.reduce((a, b) => a + b) / totals.length, 9);
    }),
    { numRuns: 30 },
  );
});

test('any string gets a result or a coded error', async () => {
  const words =
    'sigil sum pool vs task luck adv dis très difficile moyen d D % kh kl x # >= ! /r = / + - − 0 1 7 10 00 45 100 99999999999999999999 é &';
  const nearly = fc
    .array(fc.constantFrom(...words.split(' '), ' ', ' ', ' '), { maxLength: 14 })
    .map((parts) => parts.join(''));
  const begun = fc
    .tuple(fc.constantFrom('sigil 5', 'sum 5', 'pool 5', '2d'), nearly)
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearly, begun), (line) => {
      for (const answer of [attempt(() => roll(line)), attempt(() => odds(line))]) {
        if (!answer.ok) expect(answer.problem.code).toMatch(/^(line|dice)\./);
        else
          JSON.stringify(
            answer.value,
            (_, value) => (typeof value === 'number' && expect(value).not.toBeNaN(), value),
          );
      }
    }),
    { numRuns: 5000 },
  );
});
