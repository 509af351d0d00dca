import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Edge, SigilTest, SumTest } from '@shared/rules/rolls';
import { defaultRules } from './defaults';
import { allPairs } from './dice/dice';
import { atLeast } from './dice/spread';
import { finishChance, progressSpread, scoreFor } from './sigil/extended-task';
import { judgeSigil } from './sigil/test';
import { joustChances } from './sum/joust';
import { judgeSum } from './sum/test';
import { cooperationSpread, hoursSpread, stintSpread } from './sum/work';

const sigil = (target: number, edge: Edge = 'none'): SigilTest => ({
  kind: 'sigil',
  title: [],
  terms: [],
  target,
  edge,
});
const sum = (target: number): SumTest => ({ kind: 'sum', title: [], terms: [], target, luck: false });

const fewRuns = { numRuns: 40 };
const target = fc.integer({ min: -10, max: 120 });
const sigilTest = fc
  .tuple(target, fc.constantFrom<Edge>('none', 'advantage', 'disadvantage'))
  .map((given) => sigil(...given));
const sigilRules = fc
  .record({ pair: fc.constantFrom('zeroTo99' as const, 'oneTo100' as const), automaticResults: fc.boolean() })
  .map((settings) => ({ ...defaultRules.sigil, ...settings }));
const sumRules = fc
  .constantFrom('distance' as const, 'tens' as const)
  .map((steps) => ({ ...defaultRules.sum, steps }));

/** Walks every way in which the dice of these rolls can fall, and gives the share that reach the goal. */
function bruteForce([gains, ...later]: number[][], goal: number): number {
  if (!gains) return Number(goal <= 0);
  let reached = 0;
  if (later.length === 0) for (const gain of gains) reached += Number(gain >= goal);
  else for (const gain of gains) reached += bruteForce(later, goal - gain);
  return reached / gains.length;
}

const stepsOf = (made: SumTest, rules = defaultRules.sum) =>
  allPairs.map((faces) => judgeSum(made, faces, rules)).map(({ success, steps }) => (success ? steps : 0));

test('an extended task’s chance equals a count of every way the dice can fall', async () => {
  const attempts = fc.integer({ min: 1, max: 3 });
  await fc.assert(
    fc.property(
      sigilTest,
      sigilTest,
      attempts,
      fc.nat(160),
      sigilRules,
      (first, usual, count, score, rules) => {
        const gains = [first, usual, usual]
          .slice(0, count)
          .map((made) =>
            allPairs
              .map((faces) => judgeSigil(made, faces, rules))
              .map(({ success, roll }) => (success ? roll : 0)),
          );
        expect(atLeast(progressSpread(usual, count, rules, first), score)).toBeCloseTo(
          bruteForce(gains, score),
          12,
        );
      },
    ),
    fewRuns,
  );
});

test('a score that the best rolls cannot reach has a chance of exactly 0', () => {
  expect(finishChance(sigil(45), 225, 5, defaultRules.sigil)).toBeCloseTo(1e-10, 20);
  expect(finishChance(sigil(45), 226, 5, defaultRules.sigil)).toBe(0);
});

test('no score comes nearer to the chance wanted than the one offered', async () => {
  await fc.assert(
    fc.property(
      sigilTest,
      fc.integer({ min: 2, max: 5 }),
      fc.integer({ min: 1, max: 99 }),
      (made, attempts, percent) => {
        const spread = progressSpread(made, attempts, defaultRules.sigil);
        const gap = (score: number) => Math.abs(atLeast(spread, score) - percent / 100);
        const offered = scoreFor(made, attempts, percent / 100, defaultRules.sigil);
        expect(gap(offered)).toBe(
          Math.min(...Array.from({ length: Math.max(1, spread.length - 1) }, (_, n) => gap(n + 1))),
        );
      },
    ),
    fewRuns,
  );
});

test('the chances of a cooperation, and of hours of work, equal a count of every way', async () => {
  const team = fc.array(target.map(sum), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(team, fc.nat(14), sumRules, (tests, goal, rules) => {
      const gains = tests.map((made) => stepsOf(made, rules));
      expect(atLeast(cooperationSpread(tests, rules), goal)).toBeCloseTo(bruteForce(gains, goal), 12);
      const hourly = tests.map(() => gains[0]!);
      expect(atLeast(hoursSpread(tests[0]!, tests.length, rules), goal)).toBeCloseTo(
        bruteForce(hourly, goal),
        12,
      );
    }),
    fewRuns,
  );
});

test('the chance of a whole stint counts every Endurance roll, then every roll of its hours', async () => {
  await fc.assert(
    // Up to 30, an Endurance test gives at most three hours.
    fc.property(fc.nat(30), target, fc.integer({ min: 1, max: 12 }), (endurance, work, goal) => {
      const byHours = [0, 1, 2, 3].map((hours) => bruteForce(Array(hours).fill(stepsOf(sum(work))), goal));
      const counted = stepsOf(sum(endurance)).reduce((total, hours) => total + byHours[hours]!, 0) / 100;
      expect(atLeast(stintSpread(sum(endurance), sum(work), defaultRules.sum), goal)).toBeCloseTo(
        counted,
        12,
      );
    }),
    fewRuns,
  );
});

test('a joust’s chances equal those of playing out every run of exchanges', async () => {
  const share = fc.integer({ min: 10, max: 50 }).map((percent) => percent / 100);
  const exchange = fc.tuple(share, share);
  const needed = fc.integer({ min: 1, max: 4 });
  await fc.assert(
    fc.property(exchange, exchange, needed, needed, (next, usual, first, second) => {
      const won = [0, 0] as [number, number];
      let running = new Map([[`${first} ${second}`, 1]]);
      for (let round = 0; round < 400; round++) {
        const [a, b] = round === 0 ? next : usual;
        const after = new Map<string, number>();
        const reach = (x: number, y: number, chance: number) => {
          if (x === 0 || y === 0) won[x === 0 ? 0 : 1] += chance;
          else after.set(`${x} ${y}`, (after.get(`${x} ${y}`) ?? 0) + chance);
        };
        for (const [score, chance] of running) {
          const [x = 0, y = 0] = score.split(' ').map(Number);
          reach(x - 1, y, chance * a);
          reach(x, y - 1, chance * b);
          reach(x, y, chance * (1 - a - b));
        }
        running = after;
      }
      expect(joustChances(usual, [first, second], next)).toEqual(
        won.map((chance) => expect.closeTo(chance, 12)),
      );
    }),
    fewRuns,
  );
});

test('a side that can never win an exchange never wins the joust', () => {
  expect(joustChances([0, 0.2], [1, 3])).toEqual([0, 1]);
  expect(joustChances([0, 0], [3, 3])).toEqual([0, 0]);
});
