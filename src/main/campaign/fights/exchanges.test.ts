import { describe, expect, test } from 'vitest';
import { explain } from '@shared/problems';
import { newFight } from '../../../../test/fight';
import { refusalOf, rowsOf } from '../../../../test/table';

describe('Sum', () => {
  function duel(weapon = {}, settings = {}) {
    const scores = { strength: 45, agility: 45, perception: 35 };
    const table = newFight('sum', {
      A: {
        side: 'party',
        scores,
        weapons: [{ name: 'Arm', reach: 'melee', power: 2, dice: { technique: 1 }, ...weapon }],
      },
      B: { scores, armour: [{ name: 'Mail', protection: 1, dice: { defence: 1 } }] },
    });
    const { rules } = table.play('campaign.setting', {});
    table.play('rules.set', { rules: { ...rules, sum: { ...rules.sum, ...settings } } });
    table.next();
    const declare = (change) => {
      table.play('sum.declare', { id: table.ids.A, ...change });
      return table.play('sum.declaration', { id: table.ids.A });
    };
    const strike = (...steps) => {
      if (table.view().fight.phase === 'declare') table.play('sum.declareAll', { who: 'everyone' });
      for (const step of steps)
        table.play('sum.exchange', typeof step === 'number' ? { successes: step } : step);
      return table.journal().at(-1);
    };
    return { ...table, declare, strike };
  }

  test.each([
    [[3, 1, 2], '−3 · A hits B · Technique 3 against 1 · Violence 2 + Arm 2 − armour 1', 0],
    [[2, { successes: 2, defenceDice: 3 }], '– · A misses B · Technique 2 against 2', 1],
    [[0], '– · A misses B · Technique 0 against 0', 4],
    [[1, { defenceDice: 0 }, 0], '−1 · A hits B · Technique 1 against 0 · Violence 0 + Arm 2 − armour 1', 4],
  ])('announcing %j', (steps, entry, defenceLeft) => {
    const { strike, row } = duel();
    expect([strike(...steps), row('B').defence.left]).toEqual([entry, defenceLeft]);
  });

  test('a hit does at least 1', () => {
    expect(duel({ power: 0 }).strike(1, 0, 0)).toMatch(/^−1 .* minimum 2$/);
  });

  test('a shot at the head loses 2 dice and adds 2 damage; Concentré adds a die; the margin is a setting', () => {
    const { play, characterIds, declare, strike, view } = duel(
      { reach: 'ranged', dice: {} },
      { rangedMargin: true },
    );
    play('state.give', { characterIds: [characterIds.A], ruleId: 'focused' });
    declare({ aim: 'head', split: { precision: 6, defence: 2 } });
    strike();
    expect(view().exchange.sizes.attack).toBe(5);
    expect(strike(3, 0)).toBe(
      '−5 · A shoots B · Precision 3 against 0 · at the head · Arm 2 + aiming 2 − armour 1 + margin 2',
    );
  });

  test('the best split beats every other with the same Défense', () => {
    const { declare } = duel();
    const damages = Array.from(
      { length: 8 },
      (_, violence) => declare({ split: { technique: 7 - violence, violence, defence: 2 } }).odds.damage,
    );
    expect(declare({ preset: 'best' })).toMatchObject({
      split: { defence: 2 },
      odds: { damage: Math.max(...damages) },
    });
  });

  test('refuses a split that is not the whole pool, and Défense that is not there', () => {
    const { declare, strike } = duel();
    expect(
      explain(
        refusalOf(() => declare({ split: { technique: 4 } })),
        'en',
      ),
    ).toBe('Split: it must use all 9 dice, within each share’s limit.');
    expect(
      explain(
        refusalOf(() => strike(1, { defenceDice: 5 })),
        'en',
      ),
    ).toBe('Defence dice: only 4 left in this round.');
  });

  test('someone who does not attack has the whole pool in Défense, and last round’s declaration is offered again', () => {
    const { declare, next, row, view } = duel();
    declare({ action: 'other', note: 'works the winch' });
    expect(next(4)).toEqual(['B', 'B', 'A', 'A']);
    expect([view().fight.round, row('A')]).toMatchObject([
      2,
      { declared: false, intent: { note: 'works the winch' }, defence: { left: 9 } },
    ]);
  });

  test('a target who is down is refused until another is chosen', () => {
    const { play, characterIds, strike, declare, view } = duel();
    strike();
    play('health.damage', { characterIds: [characterIds.B], points: 6 });
    expect([view().exchange.targetOut, refusalOf(() => strike(1)).code]).toEqual([true, 'fight.targetOut']);
    declare({ targetId: play('fight.add', { name: 'Rat' })[0] });
    expect(strike(1, 0, 0)).toMatch(/A hits Rat · Down/);
  });

  test('an attack stays made when its victim is taken out', () => {
    const { play, strike, declare, ids } = duel();
    const [rat] = play('fight.add', { name: 'Rat' });
    strike(1, 0, 0);
    play('combatant.remove', { ids: [ids.B] });
    expect(refusalOf(() => declare({ targetId: rat })).code).toBe('fight.attackMade');
  });

  test('going Back into the last round, and forward again, refunds no Défense', () => {
    const { play, strike, next, row, view } = duel();
    strike();
    next(2);
    strike(1, { successes: 1, defenceDice: 3 });
    for (let step = 0; step < 2; step++) play('fight.back', {});
    expect([view().fight.round, row('B').defence.left]).toEqual([1, 4]);
    next();
    expect([view().fight.round, row('B').defence.left]).toEqual([2, 1]);
  });

  test('an exchange undoes as one step, and redo brings back the same dice', () => {
    const { play, strike, file, load } = duel();
    strike();
    const before = rowsOf(file);
    load(8, 8, 8, 8, 1, 1, 1, 1);
    strike({}, {});
    const after = rowsOf(file);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
    play('history.redo', {});
    expect(rowsOf(file)).toEqual(after);
  });
});

describe('Sigil & Shadow', () => {
  function duel() {
    const common = { scores: { strength: 50, dexterity: 60 }, bones: 2, maxBones: 2 };
    const table = newFight('sigil', {
      A: {
        ...common,
        side: 'party',
        skills: [{ skill: 'combat', focus: 'Ranged weapons', level: 1 }],
        weapons: [{ name: 'Gun', damage: '2D+1', focus: 'ranged' }],
      },
      B: { ...common, resistance: 3 },
    });
    table.next();
    const attack = (dice) => table.play('sigil.attack', { targetId: table.ids.B, weapon: 'Gun', dice });
    return {
      ...table,
      attack,
      exchange: () => table.view().exchange,
      latest: () => table.play('roll.latest', {}),
    };
  }

  test('each further action costs 20, defences included, until the next round', () => {
    const { play, attack, latest, next, row } = duel();
    const targets = [];
    for (let action = 0; action < 2; action++) {
      attack('10');
      targets.push(latest().outcome.target);
      expect(play('sigil.preview', { part: 'defence' }).value.test.target).toBe(60 - 20 * action);
      play('sigil.defend', { dice: '10' });
    }
    expect([targets, row('B').penalty]).toEqual([[70, 50], -40]);
    next(2);
    expect(row('B').penalty).toBe(0);
  });

  test.each([
    ['0 4', 8, 12],
    ['1 1', 20, 0],
  ])('damage dice %s leave %i hit points', (dice, left, damage) => {
    const { play, attack, health, exchange } = duel();
    attack('33');
    play('sigil.defend', { waived: true });
    play('sigil.damage', { dice });
    expect([health('B'), exchange().blow]).toMatchObject([left, { damage, crucial: true }]);
  });

  test('a Bone turns a miss into a hit and a failed defence into a success, until something depends on the roll', () => {
    const { play, attack, exchange, latest, row } = duel();
    attack('90');
    expect(exchange().stage).toBe('missed');
    play('roll.reroll', { id: latest().id, dice: '20' });
    play('sigil.defend', { dice: '80' });
    expect(exchange().stage).toBe('damage');
    play('roll.reroll', { id: latest().id, dice: '21' });
    expect([exchange().stage, row('A').actions]).toEqual(['defended', 1]);

    attack('10');
    play('sigil.defend', { dice: '99' });
    play('sigil.damage', { total: 9 });
    expect(refusalOf(() => play('roll.reroll', latest())).code).toBe('roll.settled');
  });

  test('whatever a hidden combatant does or suffers is GM-only', () => {
    const { play, attack, ids, file } = duel();
    play('combatant.update', { ids: [ids.B], hidden: true });
    const { id } = file.db.get('SELECT max(id) AS id FROM entry');
    attack('90');
    play('roll.reroll', { id: play('roll.latest', {}).id, dice: '20' });
    play('sigil.defend', { dice: '80' });
    play('sigil.damage', {});
    expect(file.db.all('SELECT secret FROM entry WHERE id > ?', id)).toEqual(Array(4).fill({ secret: 1 }));
  });
});
