import { describe, expect, test } from 'vitest';
import { newFight } from '../../../../../test/fight';
import { refusalOf } from '../../../../../test/table';

describe('Défense that is spent', () => {
  /** B has a pool of 8, all in Défense, and has rolled 5 dice against A. */
  function defended(more = {}) {
    const scores = { strength: 45, agility: 38, perception: 5 };
    const table = newFight('sum', { A: { side: 'party', scores }, B: { scores, ...more } });
    const { play, next, ids } = table;
    next();
    play('sum.declare', { id: ids.B, action: 'other' });
    next(2);
    play('sum.exchange', { successes: 1 });
    play('sum.exchange', { defenceDice: 5, successes: 2 });
    next();
    const change = (patch) => {
      play('sum.declare', { id: ids.B, ...patch });
      const { split } = play('sum.declaration', { id: ids.B });
      return [split.technique + split.violence + split.precision, split.defence];
    };
    return { ...table, change };
  }

  test('stays in Défense, whatever the action, the preset or the nudge', () => {
    const { change, row } = defended();
    expect(change({ action: 'melee' })).toEqual([3, 5]);
    for (const preset of ['allOut', 'guarded', 'best']) expect(change({ preset })).toEqual([3, 5]);
    expect(change({ nudge: { share: 'technique', by: 1 } })).toEqual([3, 5]);
    expect(change({ action: 'ranged' })).toEqual([0, 4]);
    expect(change({ action: 'melee' })).toEqual([3, 5]);
    expect(row('B').defence).toEqual({ left: 0, dice: 5 });
  });

  test.each([{ split: { technique: 4, violence: 4 } }, { nudge: { share: 'defence', by: -1 } }])(
    'refuses %j, and says why',
    (patch) => {
      const { change } = defended();
      change({ action: 'melee' });
      expect(refusalOf(() => change(patch))).toMatchObject({
        code: 'fight.defenceSpent',
        details: { spent: 5 },
      });
    },
  );

  test('takes a shield’s dice first', () => {
    const { change } = defended({ armour: [{ name: 'Shield', protection: 0, dice: { defence: 2 } }] });
    expect(change({ action: 'melee', preset: 'allOut' })).toEqual([5, 3]);
  });
});

describe('an action that is no attack', () => {
  function barring() {
    const table = newFight('sum', { A: {}, B: {} });
    table.next(3);
    table.play('sum.declare', { id: table.ids.A, note: 'bars the door' });
    return { ...table, told: () => table.journal().filter((line) => line.includes('door')) };
  }

  test('is told once, as its turn ends, in its last wording', () => {
    const { play, next, ids, told, journal } = barring();
    next();
    play('fight.back', {});
    play('sum.declare', { id: ids.A, note: 'opens the door' });
    next(2);
    expect(told()).toEqual(['A · opens the door']);
    expect(journal().slice(-2)).toEqual(['A · opens the door', 'Round 2']);
  });

  test.each([
    ['fight.end', () => ({})],
    ['combatant.remove', ({ A }) => ({ ids: [A] })],
    ['fight.setOrderOnly', () => ({ orderOnly: true })],
  ])('is told when %s cuts that turn short', (name, input) => {
    const { play, ids, told } = barring();
    play(name, input(ids));
    expect(told()).toEqual(['A · bars the door']);
  });

  test('is GM-only for someone hidden', () => {
    const { play, next, ids, file } = barring();
    play('combatant.update', { ids: [ids.A], hidden: true });
    next();
    expect(file.db.all("SELECT secret FROM entry WHERE facts ->> 'kind' = 'action'")).toEqual([
      { secret: 1 },
    ]);
  });
});
