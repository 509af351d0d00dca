import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumSheet } from '@shared/rules/sheets';
import { defaultRules } from '../defaults';
import { attackOdds, stageOf } from './exchange';
import { diceNeeded, rollPool, successChances, winChance } from './pool';
import { fitsPool, nudged, poolLimits, presetSplit } from './split';

/** The chance of each number of successes, by playing every run of faces until too unlikely to matter. */
function playedChances(size) {
  const chances = [];
  const play = (faces, chance) => {
    if (faces.length === diceNeeded(size, faces)) {
      const { successes } = rollPool(size, faces);
      chances[successes] = (chances[successes] ?? 0) + chance;
    } else if (chance > 1e-13) {
      for (const [face, likelihood] of [
        [1, 0.7],
        [8, 0.2],
        [10, 0.1],
      ])
        play([...faces, face], chance * likelihood);
    }
  };
  play([], 1);
  return chances;
}

test.each([0, 1, 2, 3])('the odds of a pool of %i equal the count over its faces', (size) => {
  playedChances(size).forEach((chance, successes) =>
    expect(successChances(size)[successes]).toBeCloseTo(chance, 9),
  );
});

test('the odds of an attack equal the count over its exchanges', async () => {
  const played = [0, 1, 2].map(playedChances);
  const dice = fc.integer({ min: 0, max: 2 });
  const setup = fc.record({
    dice,
    violence: dice,
    defence: dice,
    power: fc.integer({ min: -2, max: 3 }),
    ranged: fc.boolean(),
    margin: fc.boolean(),
  });
  await fc.assert(
    fc.property(setup, ({ defence, power, ranged, ...rest }) => {
      const kind = ranged ? { action: 'ranged', violence: 0 } : { action: 'melee', margin: false };
      const attack = { ...rest, ...kind, aim: 'none', note: '', fixed: [{ amount: power }] };
      const pool = (successes) => ({ size: 1, faces: null, successes });
      const counted = { hit: 0, damage: 0 };
      played[attack.dice].forEach((a, scored) =>
        played[defence].forEach((b, stopped) =>
          played[attack.violence].forEach((c, violence) => {
            const blow = stageOf(
              attack,
              { attack: pool(scored), defence: pool(stopped), violence: pool(violence) },
              defence,
            );
            counted.hit += a * b * c * Number(blow.hit);
            counted.damage += a * b * c * blow.damage;
          }),
        ),
      );
      expect(attackOdds(attack, defence)).toEqual({
        hit: expect.closeTo(counted.hit, 8),
        damage: expect.closeTo(counted.damage, 8),
      });
    }),
    { numRuns: 40 },
  );
});

test('a tie is a miss, so no dice never win', () => {
  expect(winChance(0, 0)).toBe(0);
  expect(winChance(1, 0)).toBeCloseTo(0.3, 12);
});

test('aptitudes and talents are added before the tens are taken', () => {
  const sheet = sumSheet.parse({
    game: 'sum',
    scores: { strength: 45, agility: 38, perception: 56 },
    talents: [{ name: 'Keen', score: 'perception', bonus: 6 }],
  });
  expect(poolLimits(sheet, 'melee', defaultRules.sum).size).toBe(8);
  expect(poolLimits(sheet, 'ranged', defaultRules.sum).size).toBe(10);
  expect(poolLimits(sheet, 'melee', { ...defaultRules.sum, cappedShares: true }).caps).toMatchObject({
    violence: 4,
    technique: 3,
  });
});

test('presets and nudges always use the whole pool, within its caps', async () => {
  const score = fc.nat(130);
  const nudges = fc.array(
    fc.tuple(fc.constantFrom('technique', 'violence', 'precision', 'defence'), fc.constantFrom(1, -1)),
  );
  const choices = fc.tuple(
    fc.constantFrom('melee', 'ranged', 'other'),
    fc.constantFrom('allOut', 'balanced', 'guarded'),
    fc.boolean(),
  );
  await fc.assert(
    fc.property(
      fc.record({ strength: score, agility: score, perception: score }),
      choices,
      nudges,
      (scores, [action, preset, cappedShares], moves) => {
        const limits = poolLimits(sumSheet.parse({ game: 'sum', scores: { ...scores } }), action, {
          ...defaultRules.sum,
          cappedShares,
        });
        const split = moves.reduce(
          (so, [share, by]) => nudged(so, share, by, limits),
          presetSplit(preset, limits),
        );
        expect(fitsPool(split, limits)).toBe(true);
      },
    ),
    { numRuns: 500 },
  );
});
