// Three against four, played through the operations as a GM would, by the tactics that the forecast states.
import { expect, test } from 'vitest';
import type { Tactics } from '@shared/campaign/forecast';
import { games, type Game } from '@shared/rules/games';
import { seededDie } from '@main/campaign/seeded-die';
import type { Die } from '@main/rules/dice/dice';
import { fastDie } from '@main/rules/forecast/fast-die';
import { forecastAt } from '../../../../test/forecast';
import { newTable } from '../../../../test/table';

type Table = ReturnType<typeof newTable>;

const casts = {
  sum: {
    party: [
      {
        scores: { agility: 55, strength: 60, empathy: 30 },
        generalHealth: 4,
        weapons: [{ name: 'Axe', reach: 'melee', power: 2, initiative: -1 }],
      },
      {
        scores: { agility: 60, perception: 55, strength: 30, empathy: 50 },
        generalHealth: 3,
        weapons: [{ name: 'Bow', reach: 'ranged', power: 3 }],
      },
      {
        scores: { agility: 45, strength: 50 },
        generalHealth: 4,
        armour: [{ name: 'Mail', protection: 1, dice: { defence: 1 } }],
      },
    ],
    foe: {
      scores: { agility: 45, strength: 45, empathy: 40 },
      generalHealth: 3,
      weapons: [{ name: 'Club', reach: 'melee', power: 2 }],
    },
  },
  sigil: {
    party: [
      {
        scores: { strength: 70, dexterity: 45 },
        skills: [{ skill: 'combat', level: 2 }],
        hitPoints: 14,
        weapons: [{ name: 'Axe', focus: 'melee', damage: '2D' }],
      },
      {
        scores: { dexterity: 70 },
        skills: [{ skill: 'combat', focus: 'ranged', level: 1 }],
        hitPoints: 10,
        initiative: 2,
        weapons: [{ name: 'Pistol', focus: 'ranged', damage: '3d6k2+2' }],
      },
      { scores: { strength: 75, dexterity: 40 }, hitPoints: 12, armour: [{ name: 'Vest', protection: 2 }] },
    ],
    foe: { minor: 60, hitPoints: 8, weapons: [{ name: 'Knife', focus: 'melee', damage: '1D+3' }] },
  },
};

function prepared(game: Game): Table {
  const table = newTable(game);
  for (const [index, sheet] of casts[game].party.entries())
    table.add(`Hero ${index}`, sheet, { kind: 'player', realDice: false });
  table.play('fight.addParty', {});
  table.play('fight.add', {
    characterId: table.add('Thug', casts[game].foe, { kind: 'template' }),
    count: 4,
  });
  return table;
}

/** Plays on until `stop` holds, or else to the end. It draws from `die` in the order that the forecast does. */
function playOut(table: Table, die: Die, tactics: Tactics = 'random', stop = (view: object) => !view) {
  const { play, chance } = table;
  chance.die = die;
  let view = play('fight.table', {});
  const [listed, firstRound] = [view.order.map(({ id }) => id), Math.max(1, view.fight.round)];
  const act = (name, input = {}) => (play(name, input), (view = play('fight.table', {})));
  const row = (id: number) => view.order.find((one) => one.id === id);
  const standing = (side: string) => listed.map(row).filter((one) => one.side === side && one.fighting);
  const party = standing('party').map(({ id }) => id);
  if (tactics === 'weakest') party.unshift(...party.splice(die(party.length) - 1));

  function targetFor({ side }) {
    const enemies = side === 'party' ? standing('foes') : party.map(row).filter(({ fighting }) => fighting);
    const health = ({ character }) => character.tracks[0].current;
    return side === 'foes' && tactics === 'weakest'
      ? enemies.toSorted((a, b) => health(a) - health(b))[0].id
      : enemies[die(enemies.length) - 1].id;
  }

  function step() {
    const { fight, exchange } = view;
    const active = row(fight.activeId);
    if (fight.phase === 'declare') {
      for (const one of listed.map(row)) {
        if (one.declared || !one.fighting || one.footing !== 'ready' || one.side === 'neutral') continue;
        play('sum.declare', { id: one.id, targetId: targetFor(one), preset: 'balanced', aim: 'none' });
      }
      return act('sum.declareAll', { who: 'everyone' });
    }
    if (!exchange || exchange.blow || active.side === 'neutral') return act('fight.advance');
    if (exchange.game === 'sum')
      return exchange.targetOut
        ? act('sum.declare', { id: active.id, targetId: targetFor(active) })
        : act('sum.exchange');
    const { stage, weapon } = exchange;
    if (stage === 'attack')
      return act('sigil.attack', { targetId: targetFor(active), weapon, dice: String(die(100) - 1) });
    if (stage === 'defence') return act('sigil.defend', { dice: String(die(100) - 1) });
    return act(stage === 'damage' ? 'sigil.damage' : 'fight.advance');
  }

  act('fight.rollInitiative', { who: 'everyone' });
  for (let steps = 0; standing('party').length > 0 && standing('foes').length > 0 && !stop(view); steps++) {
    if (steps > 2000) throw new Error('The fight goes nowhere');
    step();
  }
  return {
    win: Number(standing('foes').length === 0),
    someoneDown: Number(standing('party').length < party.length),
    rounds: view.fight.round - firstRound + 1,
  };
}

function meansOf(fights: ReturnType<typeof playOut>[]) {
  const mean = (figure: string) => fights.reduce((total, fight) => total + fight[figure], 0) / fights.length;
  return { win: mean('win'), someoneDown: mean('someoneDown'), rounds: mean('rounds') };
}

/** `FIGHTS=1000` narrows the margin, in a minute or two. */
const fights = Number(process.env.FIGHTS ?? 16);

test.each(games)(
  '%s: three against four agrees with fights played on dice of their own',
  { timeout: 5000 * fights },
  (game) => {
    const played = Array.from({ length: fights }, (_, seed) => playOut(prepared(game), seededDie(seed)));
    const means = meansOf(played);
    const sampled = forecastAt(prepared(game), 10_000);
    const margin = sampled.margin + 0.98 / Math.sqrt(fights);
    expect(Math.abs(means.win - sampled.win)).toBeLessThan(margin);
    expect(Math.abs(means.someoneDown - sampled.someoneDown)).toBeLessThan(margin);
    const spread = Math.sqrt(
      played.reduce((total, { rounds }) => total + (rounds - means.rounds) ** 2, 0) / fights,
    );
    expect(Math.abs(means.rounds - sampled.rounds)).toBeLessThan(2 * spread * margin);
    if (process.env.FIGHTS) console.log(game, means, { ...sampled, endings: undefined });
  },
);

function withHouseRules(table: Table, game: Game): Table {
  const { rules } = table.play('campaign.setting', {});
  const set = (path: (string | number)[], value: unknown) => table.play('rules.edit', { path, value });
  set([game, 'initiativeEachRound'], true);
  if (game === 'sigil') {
    set(['sigil', 'automaticResults'], true);
    set(['sigil', 'furtherAction'], -10);
  } else {
    set(['sum', 'cappedShares'], true);
    set(['sum', 'rangedMargin'], true);
    set(['sum', 'tracks', 0, 'levels'], [{ tests: -10, initiative: -4 }]);
  }
  const effects = [
    { on: 'tests', score: null, amount: -30 },
    { on: 'dice', share: 'technique', amount: -2 },
    { on: 'dice', share: 'defence', amount: -2 },
    { on: 'initiative', amount: -5 },
  ];
  set(['states', rules.states.findIndex(({ id }) => id === hindrance[game]), 'effects'], effects);
  return table;
}

const hindrance = { sigil: 'frightened', sum: 'confused' };

function hinder({ play }: Table, game: Game) {
  const { order } = play('fight.table', {});
  const characterId = order[2].character.id;
  const lengths = [
    { until: 'rounds', rounds: 2 },
    { until: 'turnStart', characterId },
    { until: 'turnEnd', characterId },
    { until: 'rounds', rounds: 1 },
    { until: 'fightEnd' },
  ];
  for (const [index, lasting] of lengths.entries())
    play('state.give', { characterIds: [order[index].character.id], ruleId: hindrance[game], lasting });
}

/** Stops once a round has so many turns behind it, and an attack in it is half rolled. */
const halfRolled = (round: number) => (view) =>
  view.fight.round >= round &&
  view.exchange?.stage === 'defence' &&
  view.order.filter(({ acted }) => acted).length > 1;

const scenes: Record<string, (game: Game) => Table> = {
  'before it starts': prepared,

  'with an ambush, a bystander, and house rules'(game) {
    const table = withHouseRules(prepared(game), game);
    const { order } = table.play('fight.table', {});
    table.play('combatant.update', { ids: [order[0].id, order[1].id], footing: 'surprised' });
    table.play('combatant.update', { ids: [order[6].id], hidden: true });
    table.play('combatant.initiative', { id: order[4].id, total: 9 });
    table.play('fight.add', { name: 'Clerk', side: 'neutral' });
    hinder(table, game);
    return table;
  },

  'from an attack half rolled, with states running out and a latecomer'(game) {
    const table = withHouseRules(prepared(game), game);
    playOut(table, seededDie(3), 'random', halfRolled(1));
    hinder(table, game);
    // They join with no initiative, and the app rolls the later ones.
    const id = table.add('Boss', casts[game].foe, { realDice: true });
    table.play('fight.add', { characterId: id });
    table.play('character.update', { id, realDice: false });
    return table;
  },

  'with someone down, someone fled, and an order set by hand'(game) {
    const table = prepared(game);
    playOut(table, seededDie(4), 'random', ({ fight }) => fight.round === 2);
    const { order, fight } = table.play('fight.table', {});
    const of = (side: string) =>
      order.findLast((one) => one.side === side && one.fighting && one.id !== fight.activeId);
    table.play('health.damage', { characterIds: [of('party').character.id], points: 99 });
    table.play('combatant.update', { ids: [of('foes').id], footing: 'fled' });
    table.play('combatant.move', { id: order[1].id, place: 6 });
    return table;
  },
};

// Stricter than any margin: on the same dice, the two must play the very same fights.
test.each(games.flatMap((game) => Object.keys(scenes).map((scene) => [game, scene] as const)))(
  '%s: on the same dice it plays as the Table does, %s',
  (game, scene) => {
    const runs = Math.ceil(fights / 10);
    const tactics = scene.includes('down') || scene.includes('ambush') ? 'weakest' : 'random';
    const die = fastDie(1);
    const played = Array.from({ length: runs }, () => playOut(scenes[scene](game), die, tactics));
    expect(forecastAt(scenes[scene](game), runs, tactics)).toMatchObject(meansOf(played));
  },
);
