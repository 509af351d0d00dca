// Duels worked out from the rules as they are written, with no function of the app's.
import { expect, test } from 'vitest';
import { forecastAt } from '../../../../test/forecast';
import { newTable } from '../../../../test/table';

/** The chance of each amount. */
type Odds = Map<number, number>;

function tally(cases: [amount: number, chance: number][]): Odds {
  const odds: Odds = new Map();
  for (const [amount, chance] of cases) odds.set(amount, (odds.get(amount) ?? 0) + chance);
  return odds;
}

function combined(first: Odds, second: Odds, amountOf: (a: number, b: number) => number): Odds {
  return tally(
    [...first].flatMap(([a, p]) => [...second].map(([b, q]) => [amountOf(a, b), p * q] as [number, number])),
  );
}

const plus = (a: number, b: number) => a + b;
const chanceThat = (odds: Odds, holds: (amount: number) => boolean) =>
  [...odds].reduce((sum, [amount, chance]) => sum + (holds(amount) ? chance : 0), 0);
const d10 = tally(Array.from({ length: 10 }, (_, face) => [face + 1, 0.1]));

/** 8 and 9 succeed; 10 succeeds and is rolled again. */
function successes(dice: number): Odds {
  const one = tally([
    [0, 0.7],
    ...Array.from(
      { length: 12 },
      (_, tens) => [tens + 1, 0.1 ** tens * (0.2 + 0.1 * 0.7)] as [number, number],
    ),
  ]);
  return Array.from({ length: dice }).reduce<Odds>((odds) => combined(odds, one, plus), tally([[0, 1]]));
}

/** One way for a round to go: the damage that the first to act deals, and that they take if the other still stands. */
type Round = [dealt: number, taken: number, chance: number][];

/** Follows the chance of every pair of healths, round by round. */
function duel(round: Round, first: number, second: number) {
  const outcome = { first: 0, second: 0, rounds: 0 };
  let standing = tally([[first * 1000 + second, 1]]);
  for (let played = 0; played < 50; played++) {
    const next: [number, number][] = [];
    for (const [healths, before] of standing) {
      outcome.rounds += before;
      for (const [dealt, taken, chance] of round) {
        const [own, other] = [Math.floor(healths / 1000) - taken, (healths % 1000) - dealt];
        if (other <= 0) outcome.first += before * chance;
        else if (own <= 0) outcome.second += before * chance;
        else next.push([own * 1000 + other, before * chance]);
      }
    }
    standing = tally(next);
  }
  return outcome;
}

function expectAgreement(
  table: ReturnType<typeof newTable>,
  leads: number,
  heroFirst: ReturnType<typeof duel>,
  foeFirst: typeof heroFirst,
) {
  const win = leads * heroFirst.first + (1 - leads) * foeFirst.second;
  const loss = leads * heroFirst.second + (1 - leads) * foeFirst.first;
  const rounds = leads * heroFirst.rounds + (1 - leads) * foeFirst.rounds;
  const sampled = forecastAt(table, 40_000);
  // A one-sided duel would hide a wrong rule.
  expect(Math.min(win, loss)).toBeGreaterThan(0.2);
  expect(Math.abs(sampled.win - win)).toBeLessThan(sampled.margin);
  expect(Math.abs(sampled.loss - loss)).toBeLessThan(sampled.margin);
  expect(sampled.someoneDown).toBe(sampled.loss);
  expect(Math.abs(sampled.rounds / rounds - 1)).toBeLessThan(0.01);
}

test('a Sum duel agrees with the exact calculation', () => {
  const table = newTable('sum');
  const hero = {
    scores: { agility: 48, strength: 44, empathy: 30 },
    weapons: [{ name: 'Sabre', reach: 'melee', power: 1, initiative: 2, dice: { technique: 1 } }],
    armour: [{ name: 'Leather', protection: 1 }],
  };
  const archer = {
    scores: { agility: 55, perception: 40, empathy: 20 },
    generalHealth: 5,
    weapons: [{ name: 'Bow', reach: 'ranged', power: 3 }],
  };
  table.play('fight.add', { characterId: table.add('Hero', hero, { kind: 'player' }) });
  table.play('fight.add', { characterId: table.add('Archer', archer) });

  function blow(attack: number, defence: number, damage: Odds): Odds {
    const hit = combined(successes(attack), successes(defence), (a, b) => Number(a > b));
    return combined(hit, damage, (landed, points) => landed * points);
  }
  // Both have 9 dice, and keep 3 for Defence. The hero splits the rest 3 and 3, and the sabre adds one.
  const cut = blow(4, 3, combined(successes(3), tally([[1, 1]]), plus));
  const shot = blow(6, 3, tally([[3 - 1, 1]]));
  // Shots come before melee, whatever the initiative.
  const archerFirst = duel(
    [...shot].flatMap(([a, p]) => [...cut].map(([b, q]) => [a, b, p * q] as Round[0])),
    5,
    6,
  );
  expectAgreement(table, 0, archerFirst, archerFirst);

  // With an axe, and 9 dice again, it is initiative that decides: 7 + 2 against 7, and a tie goes to Agility.
  const axe = {
    ...archer,
    scores: { ...archer.scores, strength: 40 },
    weapons: [{ name: 'Axe', reach: 'melee', power: 2 }],
  };
  table.play('fight.create', {});
  table.play('fight.addParty', {});
  table.play('fight.add', { characterId: table.add('Raider', axe) });
  const chop = blow(
    3,
    3,
    combined(successes(3), tally([[2 - 1, 1]]), (a, b) => Math.max(1, a + b)),
  );
  const roundOf = (a: Odds, b: Odds) =>
    [...a].flatMap(([x, p]) => [...b].map(([y, q]) => [x, y, p * q] as Round[0]));
  const leads = chanceThat(
    combined(d10, d10, (a, b) => a + 9 - (b + 7)),
    (lead) => lead > 0,
  );
  expectAgreement(table, leads, duel(roundOf(cut, chop), 6, 5), duel(roundOf(chop, cut), 5, 6));
});

test('a Sigil & Shadow duel agrees with the exact calculation', () => {
  const table = newTable('sigil');
  const hero = {
    scores: { strength: 55, dexterity: 50 },
    skills: [{ skill: 'combat', level: 1 }],
    hitPoints: 16,
    initiative: 2,
    weapons: [{ name: 'Axe', focus: 'melee', damage: '1D+2' }],
  };
  const ghoul = {
    minor: 55,
    hitPoints: 14,
    resistance: 3,
    weapons: [{ name: 'Claws', focus: 'brawling', damage: '2d6' }],
  };
  table.play('fight.add', { characterId: table.add('Hero', hero, { kind: 'player' }) });
  table.play('fight.add', { characterId: table.add('Ghoul', ghoul) });

  const d6 = tally(Array.from({ length: 6 }, (_, face) => [face + 1, 1 / 6]));
  const sides = {
    hero: { attack: 65, dodge: 50, damage: combined(d10, tally([[2 - 3, 1]]), plus) },
    ghoul: { attack: 55, dodge: 55, damage: combined(d6, d6, plus) },
  };
  /** The dice read from 00 to 99, and each action after the first of a round takes 20 off. */
  const passes = (score: number, earlier: number) => (score - 20 * earlier + 1) / 100;
  const landing = (chance: number, damage: Odds) =>
    tally([[0, 1 - chance], ...[...damage].map(([points, p]) => [points, p * chance] as [number, number])]);

  function roundOf(first: typeof sides.hero, second: typeof sides.hero): Round {
    const hits = passes(first.attack, 0);
    // Only an attack that succeeds is dodged, and that dodge is an action.
    return [false, true].flatMap((dodging) => {
      const dealt = landing(dodging ? 1 - passes(second.dodge, 0) : 0, first.damage);
      const taken = landing(
        passes(second.attack, Number(dodging)) * (1 - passes(first.dodge, 1)),
        second.damage,
      );
      return [...dealt].flatMap(([a, p]) =>
        [...taken].map(([b, q]) => [a, b, p * q * (dodging ? hits : 1 - hits)] as Round[0]),
      );
    });
  }
  // The better of two dice against one, and a tie goes to the higher Dexterity.
  const leads = chanceThat(
    combined(combined(d10, d10, Math.max), d10, (a, b) => a - b),
    (lead) => lead > 0,
  );
  expectAgreement(
    table,
    leads,
    duel(roundOf(sides.hero, sides.ghoul), 16, 14),
    duel(roundOf(sides.ghoul, sides.hero), 14, 16),
  );
});
