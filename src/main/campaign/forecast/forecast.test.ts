import { describe, expect, test } from 'vitest';
import type { Goal } from '@shared/campaign/forecast';
import { wordMostAtRisk } from '@shared/messages/forecast';
import { attempt, explain } from '@shared/problems';
import { games, type Game } from '@shared/rules/games';
import { forecast, wordOf } from '@main/rules/forecast/forecast';
import { premisesOf } from '@main/rules/forecast/premises';
import { tune } from '@main/rules/forecast/tuning';
import { positionAfter } from '@main/rules/forecast/tweaks';
import { finished, forecastAt, positionAt } from '../../../../test/forecast';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';
import { fightWithId, positionOf } from './position';

const sheets = {
  sum: {
    scores: { agility: 50, strength: 50 },
    generalHealth: 4,
    weapons: [{ name: 'Sword', reach: 'melee', power: 2 }],
  },
  sigil: {
    scores: { dexterity: 45, strength: 70 },
    hitPoints: 12,
    weapons: [{ name: 'Sword', focus: 'melee', damage: '1D+2' }],
  },
};

/** Ana and Bo against so many of their equals. */
function skirmish(game: Game, guards: number) {
  const table = newTable(game);
  const [ana] = ['Ana', 'Bo'].map((name) => table.add(name, sheets[game], { kind: 'player' }));
  const party = table.play('fight.addParty', {});
  const template = table.add('Guard', sheets[game], { kind: 'template' });
  const foes = guards > 0 ? table.play('fight.add', { characterId: template, count: guards }) : [];
  const names = () => table.play('fight.table', {}).order.map(({ character }) => character.name);
  return { ...table, ana, party, template, foes, names };
}

test.each([
  [0.01, 0.1, 0, 'easy'],
  [0.01, 0.15, 0, 'fair'],
  [0.02, 0.02, 0, 'fair'],
  [0.01, 0.5, 0, 'dangerous'],
  [0.22, 0.45, 0, 'dangerous'],
  [0.4, 0.4, 0.6, 'deadly'],
  [0, 0, 0.5, 'stalemate'],
])('losing %s, a fall %s and a draw %s is %s', (loss, someoneDown, draw, word) => {
  expect(wordOf({ loss, someoneDown, draw })).toBe(word);
});

describe('a forecast', () => {
  test('is the same for the same seed, and its parts add up', () => {
    const position = positionAt(skirmish('sum', 2));
    const [first, again, other] = [1, 1, 2].map((seed) =>
      finished(forecast(position, { runs: 500, seed, tactics: 'random' })),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
    expect(first.win + first.loss + first.draw).toBeCloseTo(1);
    const mean = first.endings.reduce(
      (total, { win, loss, draw }, index) => total + (win + loss + draw) * (index + 1),
      0,
    );
    expect(mean).toBeCloseTo(first.rounds);
  });

  test('names the wounded as most at risk, the more so against a gang, and leaves out whoever is down', () => {
    const table = skirmish('sum', 2);
    expect(wordMostAtRisk(forecastAt(table, 1000), 'en')).toBeNull();
    table.play('health.damage', { characterIds: [table.ana], points: 2 });
    const [spread, gang] = [forecastAt(table, 1000), forecastAt(table, 1000, 'weakest')];
    expect(spread.risks.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
    expect(wordMostAtRisk(spread, 'en')).toBe('most at risk: Ana');
    expect(gang.risks[0].chance).toBeGreaterThan(spread.risks[0].chance + spread.margin);

    table.play('health.damage', { characterIds: [table.ana], points: 2 });
    const alone = forecastAt(table, 200);
    expect(alone.risks).toEqual([{ name: 'Bo', chance: alone.loss }]);
    expect(alone.someoneDown).toBe(alone.loss);
    expect(premisesOf(positionAt(table))).toMatchObject({ down: ['Ana'], combatants: 3 });
  });

  test('for a card, counts in the party that will join the fight, as they now are', () => {
    const table = skirmish('sum', 2);
    table.play('combatant.remove', { ids: table.party });
    table.play('health.damage', { characterIds: [table.ana], points: 1 });
    const position = positionOf(table.file.db, fightWithId(table.file.db), true);
    expect(premisesOf(position).expected).toEqual(['Ana', 'Bo']);
    table.play('fight.addParty', {});
    expect(finished(forecast(position, { runs: 200, seed: 1, tactics: 'random' }))).toEqual(
      forecastAt(table, 200),
    );
  });

  test('calls it a draw after 50 rounds', () => {
    const table = newTable('sigil');
    for (const side of ['party', 'foes'])
      table.play('fight.add', { characterId: table.add(side, { ...sheets.sigil, resistance: 20 }), side });
    expect(forecastAt(table, 20)).toMatchObject({ word: 'stalemate', draw: 1, rounds: 50, someoneDown: 0 });
  });

  test('plays a fight that keeps only the order by the full rules, from the turn under way', () => {
    const table = skirmish('sum', 2);
    table.play('fight.setOrderOnly', { orderOnly: true });
    table.play('fight.rollInitiative', { who: 'everyone' });
    expect(forecastAt(table, 500).endings[0].win).toBeGreaterThan(0);
  });

  test('keeps to the weapon last used, and to a declaration that is made', () => {
    const sigil = skirmish('sigil', 1);
    for (const [index, id] of [...sigil.party, ...sigil.foes].entries())
      sigil.play('combatant.initiative', { id, total: 9 - index });
    sigil.play('fight.advance', {});
    const missWith = (weapon) => {
      sigil.play('sigil.attack', { targetId: sigil.foes[0], weapon, dice: '99' });
      const { rounds } = forecastAt(sigil, 1000);
      sigil.play('history.undo', {});
      return rounds;
    };
    expect(missWith(null)).toBeGreaterThan(missWith('Sword'));

    const sum = skirmish('sum', 1);
    sum.play('fight.rollInitiative', { who: 'everyone' });
    for (const id of sum.party) sum.play('sum.declare', { id, action: 'other' });
    sum.play('sum.declareAll', { who: 'everyone' });
    const { endings } = forecastAt(sum, 300);
    expect(endings.slice(0, 2).map(({ win }) => win > 0)).toEqual([false, true]);
  });

  test.each([
    [
      'sum',
      'A forecast needs these scores: Wisp (Strength, Agility) and Archer (Perception).',
      { weapons: [{ name: 'Bow', reach: 'ranged', power: 1 }] },
    ],
    [
      'sigil',
      'A forecast needs these scores: Wisp (Strength, Dexterity) and Archer (Dexterity).',
      { scores: { strength: 40 } },
    ],
  ] as const)('of %s says what is missing', (game, lacking, archer) => {
    const table = skirmish(game, 0);
    const said = () => {
      const result = attempt(() => premisesOf(positionAt(table)));
      return result.ok || explain(result.problem, 'en');
    };
    table.play('fight.add', { characterId: table.add('Ghost'), side: 'neutral' });
    expect(said()).toBe('A forecast needs a foe.');
    const wisps = table.play('fight.add', {
      characterId: table.add('Wisp', {}, { kind: 'template' }),
      count: 2,
    });
    const archers = table.play('fight.add', {
      characterId: table.add('Archer', { ...sheets[game], ...archer }),
    });
    expect(said()).toBe(lacking);
    table.play('combatant.update', { ids: [...wisps, ...archers], footing: 'surrendered' });
    expect(said()).toBe('No foe is left fighting.');
    table.play('combatant.remove', { ids: table.party });
    table.play('combatant.update', { ids: wisps, footing: 'ready' });
    expect(said()).toBe('A forecast needs someone on the party’s side.');
  });
});

test('the pace is that of the journal’s rounds, by combatant, less the breaks and the rounds skipped', () => {
  const { play, clock } = skirmish('sigil', 2);
  const pace = () => play('forecast.fight', {}).pace;
  play('fight.rollInitiative', { who: 'everyone' });
  const paces = [4, 90, 0, 6, 5].map((minutes) => {
    clock.now = new Date(clock.now.getTime() + minutes * 60_000);
    for (let turn = 0; turn < 4; turn++) play('fight.advance', {});
    return pace();
  });
  expect(paces).toEqual([null, null, null, null, { seconds: 75, rounds: 3 }]);

  play('hop.make', { name: 'Elsewhere', game: 'sum' });
  play('fight.addParty', {});
  expect(pace()).toBeNull();
});

test('the pace counts ambushers, reinforcements, and extras who were cleared away', () => {
  const { play, clock, foes } = skirmish('sigil', 2);
  play('combatant.update', { ids: foes, hidden: true });
  play('fight.rollInitiative', { who: 'everyone' });
  play('fight.add', { name: 'Rat', count: 2 });
  while (play('fight.table', {}).fight.round < 4) {
    clock.now = new Date(clock.now.getTime() + 60_000);
    play('fight.advance', {});
  }
  play('combatant.remove', { ids: foes });
  expect(play('forecast.fight', {}).pace).toEqual({ seconds: 60, rounds: 3 });
});

describe('tuning', () => {
  const runs = 600;
  const tuningOf = (table, goal: Goal, ownSheets = false) =>
    finished(tune(positionAt(table), { runs, seed: 1, tactics: 'random' }, { goal, ownSheets }));

  test.each(
    games.flatMap(
      (game) =>
        [
          [game, 3, { danger: 'fair' }],
          [game, 1, { danger: 'deadly' }],
          [game, 1, { rounds: game === 'sum' ? 5 : 7 }],
        ] as const,
    ),
  )(
    '%s, %s guards, %o: each change gives the figures that it promised, touches only extras, and is one undo',
    (game, guards, goal) => {
      const table = skirmish(game, guards);
      const before = rowsOf(table.file);
      const { met, suggestions } = tuningOf(table, goal);
      expect(met).toBe(false);
      expect(suggestions.filter(({ reaches }) => reaches).length).toBeGreaterThan(1);
      for (const { tweaks, forecast: promised, reaches } of suggestions) {
        table.play('forecast.apply', { tweaks });
        expect(forecastAt(table, runs)).toEqual(promised);
        if (reaches && 'danger' in goal) expect(promised.word).toBe(goal.danger);
        if (reaches && 'rounds' in goal) expect(Math.abs(promised.rounds - goal.rounds)).toBeLessThan(0.7);
        expect(rowsOf(table.file).character.slice(0, 3)).toEqual(before.character.slice(0, 3));
        table.play('history.undo', {});
        expect(rowsOf(table.file)).toEqual(before);
      }
    },
  );

  test('never shortens a fight by making it deadly', () => {
    const { suggestions } = tuningOf(skirmish('sigil', 1), { rounds: 2 });
    expect(suggestions.length).toBeGreaterThan(0);
    expect(suggestions.map(({ forecast }) => forecast.word)).not.toContain('deadly');
  });

  test('would rather not make a fight deadly by dragging it out, and eases the first change of a pair', () => {
    const table = skirmish('sum', 0);
    table.play('fight.add', { name: 'Rat' });
    const { suggestions } = tuningOf(table, { danger: 'deadly' });
    const changes = suggestions.map(({ tweaks }) => tweaks.map(({ lever, by }) => `${lever} ${by}`).join());
    expect(changes).toEqual(['count 5', 'count 2,scores 30']);
  });

  test('thins a crowd as far as it takes', () => {
    const work = tune(
      positionAt(skirmish('sum', 40)),
      { runs: 100, seed: 1, tactics: 'random' },
      { goal: { danger: 'fair' }, ownSheets: false },
    );
    expect(finished(work).suggestions[0]).toMatchObject({
      reaches: true,
      tweaks: [{ lever: 'count', by: -39 }],
    });
  });

  test('takes the hidden out first, adds to the surprised one as surprised, and never gives two one name', () => {
    const table = skirmish('sum', 3);
    const { play, foes } = table;
    const count = (by, combatantIds) =>
      play('forecast.apply', { tweaks: [{ combatantIds, lever: 'count', by }] });
    play('combatant.update', { ids: [foes[0]], hidden: true });
    count(-1, foes);
    expect(table.names().slice(2)).toEqual(['Guard 1', 'Guard 2']);

    play('combatant.update', { ids: [foes[2]], footing: 'surprised' });
    play('character.update', { id: positionAt(table).cast[3].characterId, name: 'Captain' });
    const promised = positionAfter(positionAt(table), [{ combatantIds: [foes[2]], lever: 'count', by: 1 }]);
    count(1, [foes[2]]);
    expect(table.names().slice(2)).toEqual(['Guard 1', 'Captain 1', 'Captain 2']);
    for (const position of [promised, positionAt(table)]) expect(position?.cast[4].footing).toBe('surprised');
  });

  test('changes a named NPC’s sheet only when told to, and a player’s never', () => {
    const table = skirmish('sum', 0);
    const [boss] = table.play('fight.add', { characterId: table.add('Boss', sheets.sum) });
    expect(tuningOf(table, { danger: 'deadly' }).suggestions).toEqual([]);
    const [{ tweaks, ownSheet }] = tuningOf(table, { danger: 'deadly' }, true).suggestions;
    expect(ownSheet).toBe(true);
    expect(refusalOf(() => table.play('forecast.apply', { tweaks }))?.code).toBe('forecast.ownSheet');
    table.play('forecast.apply', { tweaks, ownSheet });
    expect(tuningOf(table, { danger: 'deadly' }).met).toBe(true);

    table.play('combatant.update', { ids: [table.party[0]], side: 'foes' });
    for (const [id, lever, by] of [
      [table.party[0], 'health', 1],
      [table.party[1], 'health', 1],
      [boss, 'count', 1],
      [boss, 'health', -999],
      [boss, 'armour', 1],
    ])
      expect(
        refusalOf(() =>
          table.play('forecast.apply', { tweaks: [{ combatantIds: [id], lever, by }], ownSheet }),
        )?.code,
      ).toBe('forecast.cannotTune');
  });

  test('works on a fight that is set aside, keeps an ambush hidden, and in mid-fight makes the seen flee', () => {
    const table = skirmish('sigil', 2);
    const { play, foes } = table;
    const { fight } = play('fight.table', {});
    const tweak = (lever, by, combatantIds = foes) =>
      play('forecast.apply', { tweaks: [{ combatantIds, lever, by }] });
    play('combatant.update', { ids: foes, hidden: true });
    play('fight.create', {});
    tweak('count', 1);
    tweak('weapon', -3);
    expect(table.names()).toEqual([]);
    const guards = positionAt(table, fight.id).cast.slice(2);
    expect(guards.map(({ name }) => name).sort()).toEqual(['Guard 1', 'Guard 2', 'Guard 3']);
    expect(guards.map(({ hidden, sheet }) => hidden && sheet.weapons[0].damage)).toEqual([
      '1D-1',
      '1D-1',
      '1D+2',
    ]);

    play('fight.show', fight);
    play('combatant.update', { ids: foes, hidden: false });
    play('fight.rollInitiative', { who: 'everyone' });
    tweak('count', -1);
    expect(table.journal().at(-1)).toMatch(/^Guard \d flees$/);
    play('fight.setAside', {});
    expect(refusalOf(() => tweak('count', 1, [foes[0]]))?.code).toBe('forecast.paused');
  });
});
