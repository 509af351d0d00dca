import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { realChance } from '../campaign/dispatch';
import { defaultRules } from './defaults';
import { opposedOdds, rollTest, testOdds, winnerOf } from './judge';

const sigil = (target, edge = 'none') => ({ kind: 'sigil', title: [], terms: [], target, edge });
const sum = (target) => ({ kind: 'sum', title: [], terms: [], target, luck: false });
const rulesWith = (settings) => ({
  ...defaultRules,
  sigil: { ...defaultRules.sigil, ...settings },
  sum: { ...defaultRules.sum, ...settings },
});

const target = fc.integer({ min: -40, max: 160 });
const edge = fc.constantFrom('none', 'advantage', 'disadvantage');
const anyRules = fc
  .record({
    pair: fc.constantFrom('zeroTo99', 'oneTo100'),
    automaticResults: fc.boolean(),
    steps: fc.constantFrom('distance', 'tens'),
  })
  .map(rulesWith);

/** Each of the hundred ways that two real dice can fall, typed in. */
function everyFall(asked, rules) {
  return Array.from({ length: 100 }, (_, n) => rollTest(asked, [n % 10, Math.floor(n / 10)], rules));
}
const share = (rolls, counts) => rolls.filter(counts).length / 100;

describe('settings', () => {
  test.each([
    [{ pair: 'oneTo100' }, sigil(45), 0, { roll: 100, success: false, crucial: true }],
    [{ pair: 'oneTo100' }, sigil(100), 100, { roll: 100, success: true }],
    [{}, sigil(-10), 0, { success: false }],
    [{ automaticResults: true }, sigil(-10), 5, { success: true }],
    [{ automaticResults: true }, sigil(-10), 6, { success: false }],
    [{ automaticResults: true }, sigil(120), 94, { success: true }],
    [{ automaticResults: true }, sigil(120), 95, { success: false }],
    [{ automaticResults: true }, sigil(120, 'advantage'), 96, { roll: 69, success: true }],
    [{ steps: 'tens' }, sum(55), 49, { success: true, steps: 2 }],
    [{ steps: 'tens' }, sum(55), 29, { steps: 4, exceptional: true }],
    [{ steps: 'tens' }, sum(55), 80, { steps: 4, critical: true }],
    [{ steps: 'tens' }, sum(130), 97, { success: false, steps: 1 }],
  ])('%j: %j on %i', (settings, asked, face, verdict) => {
    expect(rollTest(asked, [face], rulesWith(settings))).toMatchObject(verdict);
  });
});

describe('odds', () => {
  test('equal the count over all faces in Sigil & Shadow', async () => {
    await fc.assert(
      fc.property(target, edge, anyRules, (under, withEdge, rules) => {
        const rolls = everyFall(sigil(under, withEdge), rules);
        expect(testOdds(sigil(under, withEdge), rules)).toEqual({
          kind: 'sigil',
          success: share(rolls, (one) => one.success),
          crucialSuccess: share(rolls, (one) => one.success && (one.roll % 100) % 11 === 0),
          crucialFailure: share(rolls, (one) => !one.success && (one.roll % 100) % 11 === 0),
        });
      }),
    );
  });

  test('equal the count over all faces in Sum', async () => {
    await fc.assert(
      fc.property(target, anyRules, (under, rules) => {
        const rolls = everyFall(sum(under), rules);
        expect(testOdds(sum(under), rules)).toEqual({
          kind: 'sum',
          success: Math.max(0, Math.min(94, under)) / 100,
          exceptional: share(rolls, (one) => one.success && one.steps > 3),
          critical: share(rolls, (one) => !one.success && one.steps > 3),
        });
      }),
    );
  });

  test('advantage is never worse than plain, nor plain than disadvantage, on any fall of the dice', async () => {
    const worth = ({ success, roll }) => (success ? 1000 + roll : -roll);
    await fc.assert(
      fc.property(target, anyRules, (under, rules) => {
        const [best, plain, worst] = ['advantage', 'none', 'disadvantage'].map((each) =>
          everyFall(sigil(under, each), rules).map(worth),
        );
        expect(plain.every((value, fall) => best[fall] >= value && value >= worst[fall])).toBe(true);
      }),
    );
  });

  test('of an opposed test: 00 to 09 against a side that always fails, and two equal sides', () => {
    expect(opposedOdds(sigil(9), sigil(-1), defaultRules)).toEqual([0.1, 0]);
    // Of 10,000 falls, 2,500 are two failures and 50 are equal successes.
    expect(opposedOdds(sigil(49), sigil(49), defaultRules)).toEqual([0.3725, 0.3725]);
  });
});

test.each([
  [sigil(50), 20, sigil(50), 70, 0],
  [sigil(50), 0, sigil(50), 70, 0],
  [sigil(50), 20, sigil(50), 41, 1],
  [sigil(50), 20, sigil(90), 20, null],
  [sigil(50), 60, sigil(50), 90, null],
  [sum(50), 45, sum(30), 31, 0],
  [sum(50), 45, sum(80), 60, 1],
  [sum(50), 45, sum(80), 72, null],
])('opposed test %#', (first, firstFace, second, secondFace, winner) => {
  expect(
    winnerOf(rollTest(first, [firstFace], defaultRules), rollTest(second, [secondFace], defaultRules)),
  ).toBe(winner);
});

test('the real die shows every face, and no other', () => {
  const faces = new Set(Array.from({ length: 5000 }, () => realChance.die(10)));
  expect([...faces].sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});
