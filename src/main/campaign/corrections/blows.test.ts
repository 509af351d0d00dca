import { describe, expect, test } from 'vitest';
import { plainText } from '@shared/journal/description';
import { describe as inWords } from '@shared/journal/entry';
import type { Game } from '@shared/rules/games';
import { seededDie } from '@main/campaign/seeded-die';
import { newFight } from '../../../../test/fight';
import { refusalOf, rowsOf } from '../../../../test/table';

function fight(game: Game, cast: Record<string, object>) {
  const table = newFight(game, cast);
  const { play, characterIds } = table;
  table.next();
  const lines = () =>
    play('journal.latest', { limit: 500 })
      .filter(({ facts, struck }) => facts.kind === 'blow' && !struck)
      .reverse();
  return {
    ...table,
    lines,
    blows: () =>
      lines().map(({ facts }) => {
        const { figure, title, verdict } = inWords(facts, 'en');
        return [figure, plainText(title), verdict].filter(Boolean).join(' ');
      }),
    /** Off the sheet, so that it can be read once the fight is over. */
    left: (name = 'B') => play('character.get', { id: characterIds[name], game }).tracks[0].current,
  };
}

describe('Sigil & Shadow', () => {
  function duel() {
    const common = { scores: { strength: 50, dexterity: 60 }, bones: 2, maxBones: 2 };
    const table = fight('sigil', {
      A: { ...common, side: 'party', weapons: [{ name: 'Gun', damage: '2D+1', focus: 'ranged' }] },
      B: { ...common, resistance: 3 },
    });
    const { play, ids } = table;
    const latest = () => play('roll.latest', {}).id;
    const attack = (dice: string) => {
      play('combatant.update', { ids: [ids.A, ids.B], actions: 0 });
      play('sigil.attack', { targetId: ids.B, weapon: 'Gun', dice });
      return latest();
    };
    const defend = (dice: string) => (play('sigil.defend', { dice }), latest());
    const hit = (damage: number) => {
      const id = attack('10');
      play('sigil.defend', { waived: true });
      play('sigil.damage', { total: damage + 3 });
      return id;
    };
    const overrule = (id: number, success: boolean, remarkable = false) =>
      play('roll.overrule', { id: play('roll.standing', { id }).roll.id, success, remarkable }).attack;
    return { ...table, attack, defend, hit, overrule };
  }

  const moments = {
    'at once': () => undefined,
    'turns later': ({ next }) => next(3),
    'once the attacker has left': ({ play, ids }) => play('combatant.remove', { ids: [ids.A] }),
    'once the target has left': ({ play, ids }) => play('combatant.remove', { ids: [ids.B] }),
    'weeks later': ({ play, clock }) => {
      play('fight.end', {});
      clock.now = new Date('2026-04-11T20:00:00');
    },
  };

  test.each(Object.keys(moments))('a blow goes and comes back with its attack, %s', (moment) => {
    const table = duel();
    const id = table.hit(7);
    moments[moment](table);
    expect(table.overrule(id, false)).toEqual({ target: 'B', blow: 'none', damage: 0, health: 7 });
    expect([table.left(), table.blows()]).toEqual([20, []]);
    expect(table.overrule(id, false, true)).toBeNull();
    expect(table.overrule(id, true)).toEqual({ target: 'B', blow: 'hit', damage: 7, health: -7 });
    expect([table.left(), table.blows()]).toEqual([13, ['−7 A hits B']]);
    expect(rowsOf(table.file).session).toHaveLength(1);
  });

  test.each(Object.keys(moments).slice(1))('a miss that is ruled a hit %s lands', (moment) => {
    const table = duel();
    const id = table.attack('90');
    moments[moment](table);
    table.load(4, 5);
    table.overrule(id, true);
    expect([table.left(), table.blows()]).toEqual([13, ['−7 A hits B']]);
  });

  test('a new hit waits for its defence on the Table, and one turn back after a reroll', () => {
    const { attack, overrule, view, next, play, left } = duel();
    expect([overrule(attack('90'), true), view().exchange.stage]).toEqual([null, 'defence']);
    play('sigil.defend', { dice: '10' });
    const id = attack('90');
    next();
    expect(play('roll.reroll', { id, dice: '10' }).attack.blow).toBe('awaited');
    play('fight.back', {});
    expect([view().exchange.stage, left()]).toEqual(['defence', 20]);
  });

  test('the defence decides too, both ways', () => {
    const { attack, defend, overrule, next, load, left, blows } = duel();
    attack('10');
    const id = defend('10');
    next();
    load(4, 5);
    overrule(id, false);
    expect([left(), blows()]).toEqual([13, ['−7 A hits B']]);
    overrule(id, true);
    expect([left(), blows()]).toEqual([20, []]);
  });

  test('a success ruled crucial hurts no more, and a hit that was passed over stays so', () => {
    const { hit, overrule, left, blows, journal } = duel();
    overrule(hit(20), true, true);
    expect([left(), blows()]).toEqual([0, ['−20 A hits B Down']]);
    expect(journal().at(-1)).toContain('crucial');
    const other = duel();
    const id = other.attack('10');
    other.next();
    expect([other.overrule(id, true, true), other.left()]).toEqual([null, 20]);
  });

  test('what has healed since is not given back, and a rest forgives a blow ruled on later', () => {
    const { hit, attack, overrule, play, characterIds, left } = duel();
    const [first, second, missed] = [hit(7), hit(2), attack('90')];
    const change = (name, points) => play(name, { characterIds: [characterIds.B], points });
    change('health.heal', 5);
    change('health.damage', 10);
    expect([overrule(first, false).health, left()]).toEqual([4, 10]);
    change('health.heal', 20);
    change('health.damage', 1);
    play('fight.end', {});
    expect([overrule(second, false).health, overrule(missed, true).health, left()]).toEqual([0, 0, 19]);
  });

  test('damage typed by hand past 0 takes the points that a blow gives back', () => {
    const { hit, overrule, play, characterIds, left } = duel();
    const [first, second] = [hit(7), hit(5)];
    play('health.damage', { characterIds: [characterIds.B], points: 14 });
    const after = (id: number, success: boolean) => (overrule(id, success), left());
    expect([after(second, false), after(first, false), after(second, true), after(first, true)]).toEqual([
      0, 6, 1, 0,
    ]);
    expect([after(first, false), after(second, false)]).toEqual([1, 6]);
  });

  test('whatever the order of the rulings, health is what the blows that stand leave', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const die = seededDie(seed);
      const { hit, overrule, left, lines, play } = duel();
      const ids = [hit(die(9)), hit(die(9)), hit(die(25))];
      for (let ruling = 0; ruling < 12; ruling++) {
        const line = lines()[die(3) - 1];
        if (line && die(3) === 1) play('blow.setDamage', { entryId: line.id, total: die(25) });
        else overrule(ids[die(3) - 1], die(2) === 1);
        const damage = lines().reduce((sum, { facts }) => sum + facts.blow.damage, 0);
        expect(left(), `seed ${seed}`).toBe(Math.max(0, 20 - damage));
      }
    }
  });

  test('a mistyped damage die undoes alone, or is corrected later', () => {
    const { attack, defend, play, view, next, left, lines, journal, file } = duel();
    attack('10');
    defend('90');
    play('sigil.damage', { dice: '9 9' });
    play('history.undo', {});
    expect([view().exchange.stage, left()]).toEqual(['damage', 20]);
    play('sigil.damage', { dice: '9 8' });
    next(3);
    const [{ id: entryId }] = lines();
    const before = rowsOf(file);
    expect(play('blow.damageDice', { entryId })).toMatchObject({ name: { en: '2D+1' }, dice: 2 });
    expect(refusalOf(() => play('blow.setDamage', { entryId, dice: '9' })).code).toBe('dice.tooFew');
    play('blow.setDamage', { entryId, dice: '9 3' });
    expect([left(), journal().at(-1)]).toEqual([
      10,
      '−10 · A hits B · Gun 13 − resistance 3 · corrected by the GM',
    ]);
    expect(refusalOf(() => play('blow.setDamage', { entryId, total: 1 })).code).toBe('fight.noBlow');
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('the new line is as secret as the old, once its hidden target is deleted', () => {
    const { play, ids, characterIds, hit, lines } = duel();
    play('combatant.update', { ids: [ids.B], hidden: true });
    hit(5);
    play('combatant.remove', { ids: [ids.B] });
    play('characters.delete', { ids: [characterIds.B] });
    play('blow.setDamage', { entryId: lines()[0].id, total: 4 });
    expect(lines()).toMatchObject([{ secret: true, facts: { target: 'B', blow: { damage: 1 } } }]);
  });

  test('a hidden line stays hidden through a correction, even once it is deleted', () => {
    const { play, hit, overrule, lines } = duel();
    const id = hit(5);
    play('journal.hide', { id: lines()[0].id, secret: true });
    play('journal.delete', { id: lines()[0].id });
    overrule(id, true, true);
    expect(lines()).toMatchObject([{ secret: true }]);
  });

  test('a blow hurts someone who was healed in full after its attack roll', () => {
    const { play, attack, left } = duel();
    play('bar.run', { line: 'b -2' });
    attack('10');
    play('bar.run', { line: 'b +2' });
    play('sigil.defend', { waived: true });
    play('sigil.damage', { total: 8 });
    expect(left()).toBe(15);
  });

  test('a blow names someone as they were revealed, not as they were when they attacked', () => {
    const { play, ids, characterIds, attack, lines } = duel();
    play('combatant.update', { ids: [ids.A], hidden: true });
    attack('10');
    play('character.update', { id: characterIds.A, name: 'Mask' });
    play('combatant.update', { ids: [ids.A], hidden: false });
    play('sigil.defend', { waived: true });
    play('sigil.damage', { total: 8 });
    play('blow.setDamage', { entryId: lines()[0].id, total: 9 });
    expect(lines()).toMatchObject([{ secret: false, facts: { who: 'Mask' } }]);
  });

  test.each([
    ['left', ({ play, ids }) => play('combatant.remove', { ids: [ids.A] })],
    ['fallen', ({ play }) => play('bar.run', { line: 'a -20' })],
  ])('a rerolled hit lands at once when its attacker has %s, since Back cannot play it', (_, happen) => {
    const table = duel();
    const id = table.attack('90');
    table.next();
    happen(table);
    table.load(4, 4);
    expect(table.play('roll.reroll', { id, dice: '10' }).attack).toMatchObject({ blow: 'hit', health: -6 });
  });

  test.each([0, 1])('a hidden winner stays hidden when side %i is overruled, twice', (side) => {
    const { play, overrule } = duel();
    const contender = (dice: string) => ({ request: { base: 50 }, dice });
    const { rolls } = play('test.rollOpposed', { first: contender('10'), second: contender('20') });
    const winners = () =>
      play('journal.latest', { limit: 20 }).filter(({ facts }) => facts.kind === 'opposed');
    overrule(rolls[side].id, false);
    expect(winners()[0].secret).toBe(false);
    play('journal.hide', { id: winners()[0].id, secret: true });
    overrule(rolls[side].id, true);
    overrule(rolls[side].id, false);
    expect(winners().filter(({ struck }) => !struck)).toMatchObject([{ secret: true }]);
  });

  test('another action counts each time that it is rolled, and costs more each time', () => {
    const { play, characterIds, row } = duel();
    const request = { characterId: characterIds.A, score: 'dexterity', asAction: true };
    play('test.preview', { requests: [request] });
    expect(row('A').actions).toBe(0);
    const targets = [1, 2].map(() => play('test.roll', { request }).outcome.target);
    expect([targets, row('A').actions]).toEqual([[60, 40], 2]);
    play('history.undo', {});
    expect(row('A').actions).toBe(1);
  });
});

describe('Sum', () => {
  function struck(...successes: number[]) {
    const scores = { strength: 45, agility: 45 };
    const table = fight('sum', {
      A: { side: 'party', scores, weapons: [{ name: 'Axe', reach: 'melee', power: 2 }] },
      B: { scores },
    });
    table.play('sum.declareAll', { who: 'everyone' });
    for (const announced of successes) table.play('sum.exchange', { successes: announced });
    const correct = (name, change) => table.play(name, { entryId: table.lines()[0].id, ...change });
    return { ...table, correct };
  }

  test('a mistyped Violence undoes alone, or is corrected later', () => {
    const { play, view, left, blows, correct } = struck(2, 1, 5);
    play('history.undo', {});
    expect([view().exchange.stage, left()]).toEqual(['violence', 6]);
    play('sum.exchange', { successes: 5 });
    play('fight.end', {});
    expect([left(), blows()]).toEqual([0, ['−7 A hits B Down']]);
    correct('blow.setDamage', { total: 1 });
    expect([left(), blows()]).toEqual([3, ['−3 A hits B']]);
  });

  test('a blow hurts someone who was healed in full after its first pool', () => {
    const { play, left } = struck(2);
    for (const line of ['b -1', 'b +1']) play('bar.run', { line });
    for (const successes of [0, 1]) play('sum.exchange', { successes });
    expect(left()).toBe(3);
  });

  test('a miss is ruled a hit and back, and keeps its Violence', () => {
    const { next, load, left, blows, correct } = struck(1, 1);
    next(3);
    expect(refusalOf(() => correct('blow.setDamage', { total: 1 })).code).toBe('fight.noDamageDice');
    load(8, 1, 1, 1, 1);
    correct('blow.overrule', { hit: true });
    expect([left(), blows()]).toEqual([3, ['−3 A hits B']]);
    correct('blow.overrule', { hit: false });
    expect([left(), blows()]).toEqual([6, ['– A misses B']]);
    expect(correct('blow.overrule', { hit: true }).attack.health).toBe(-3);
  });
});
