import { describe, expect, test } from 'vitest';
import { explain } from '@shared/problems';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

function sigilTable() {
  const table = newTable('sigil');
  const scores = { strength: 45, dexterity: 55, logic: 65, willpower: 50 };
  const skills = [
    { skill: 'medicine', level: 2 },
    { skill: 'combat', level: 0 },
    { skill: 'combat', focus: 'Bagarre', level: 3 },
  ];
  const mara = table.add('Mara', { scores, skills, bones: 2, maxBones: 3 }, { kind: 'player' });
  const roll = (request, dice) =>
    table.play('test.roll', { request: { characterId: mara, score: 'logic', ...request }, dice });
  const bones = (id = mara) => table.play('character.get', { id }).sheet.bones;
  return { ...table, mara, roll, bones };
}

describe('a Sigil & Shadow test', () => {
  test.each([
    [{ score: 'logic' }, 65],
    [{ score: undefined, skill: 'medicine' }, 85],
    [{ score: 'dexterity', skill: 'medicine', difficulty: -30, modifier: 5 }, 50],
    [{ score: undefined, skill: 'larceny' }, 35],
    [{ score: undefined, skill: 'combat', focus: 'brawling' }, 75],
    [{ score: undefined, skill: 'combat', focus: 'Armes à distance' }, 55],
    [{ score: undefined, skill: 'combat' }, 45],
  ])('%j has a target of %i', (request, target) => {
    expect(sigilTable().roll(request).outcome.target).toBe(target);
  });

  test('a minor NPC has one percentage for every test', () => {
    const { add, roll } = sigilTable();
    expect(roll({ characterId: add('Thug', { minor: 40 }), skill: 'larceny' }).outcome.target).toBe(40);
  });

  test('an advantage can be swapped and swapped back, and a disadvantage cannot', () => {
    const { play, roll, journal } = sigilTable();
    const first = roll({ advantage: true }, '2 4');
    expect(first.outcome).toMatchObject({ roll: 42, other: { roll: 24 } });
    expect(play('roll.swap', { id: play('roll.swap', first).id }).outcome.roll).toBe(42);
    expect(journal()[1]).toBe('24 · Mara · Logic · Success · target 65 · advantage · dice swapped');
    expect(refusalOf(() => play('roll.swap', roll({ disadvantage: true }, '2 4'))).code).toBe('roll.noSwap');
  });

  test('made to recover ends a fright, which a reroll can bring back; any other Willpower test leaves it', () => {
    const { play, mara, roll } = sigilTable();
    const held = () => play('character.get', { id: mara }).states.length;
    play('state.give', { characterIds: [mara], ruleId: 'frightened' });
    roll({ score: 'willpower' }, '10');
    play('bar.run', { line: 'mara recover = 90' });
    expect(held()).toBe(1);
    const { id } = roll({ score: 'willpower', recovery: true }, '10');
    expect(held()).toBe(0);
    play('roll.reroll', { id, dice: '90' });
    expect(held()).toBe(1);
  });

  test('keeps its verdict when the house rules change', () => {
    const { play, roll, journal } = sigilTable();
    roll({}, '00');
    const { rules } = play('campaign.setting', {});
    play('rules.set', { rules: { ...rules, sigil: { ...rules.sigil, pair: 'oneTo100' } } });
    roll({}, '00');
    expect(journal()).toEqual([
      expect.stringContaining('Crucial success'),
      expect.stringContaining('Crucial failure'),
    ]);
  });
});

describe('Bones', () => {
  test('buy an advantage for an ally, and are refused at 0 with nothing changed', () => {
    const { add, roll, bones, file } = sigilTable();
    const sol = add('Sol', { bones: 1, maxBones: 5 }, { kind: 'player' });
    expect(roll({ boneFrom: sol }, '9 1').outcome).toMatchObject({ roll: 19, edge: 'advantage' });
    expect([bones(), bones(sol)]).toEqual([2, 0]);
    const before = rowsOf(file);
    expect(
      explain(
        refusalOf(() => roll({ boneFrom: sol })),
        'en',
      ),
    ).toBe('Sol has no Bones left.');
    expect(rowsOf(file)).toEqual(before);
  });

  test('reroll the latest roll once, keeping its edge; the journal shows both', () => {
    const { play, roll, bones, file } = sigilTable();
    const again = play('roll.reroll', { id: roll({ disadvantage: true }, '1 2').id, dice: '1 9' });
    expect(again.outcome).toMatchObject({ roll: 91, success: false });
    expect(bones()).toBe(1);
    expect(file.db.all('SELECT struck FROM entry ORDER BY id')).toEqual([{ struck: 1 }, { struck: 0 }]);
    expect(refusalOf(() => play('roll.reroll', again)).code).toBe('roll.rerolled');
  });

  test('do not reroll an older roll, even one that was overruled since', () => {
    const { play, roll } = sigilTable();
    const older = roll({}, '99');
    roll({}, '10');
    const overruled = play('roll.overrule', { id: older.id, success: true });
    expect(refusalOf(() => play('roll.reroll', overruled)).code).toBe('roll.notLatest');
  });

  test('pay for a power at its cost, and come back up to the maximum', () => {
    const { play, mara: characterId, bones, journal } = sigilTable();
    play('bones.spend', { characterId, cost: 2, power: 'Second sight' });
    expect(journal()).toEqual(['Mara spends 2 Bones · Second sight · 0 left']);
    for (let given = 0; given < 3; given++) play('bones.give', { characterId });
    expect(refusalOf(() => play('bones.give', { characterId })).code).toBe('bones.full');
    expect(bones()).toBe(3);
  });

  test('a reroll on either side judges an opposed test again', () => {
    const { play, mara, file } = sigilTable();
    const { rolls, winner } = play('test.rollOpposed', {
      first: { request: { characterId: mara, score: 'logic' }, dice: '20' },
      second: { request: { base: 50 }, dice: '31' },
    });
    expect(winner).toBe(1);
    play('roll.reroll', { id: rolls[0].id, dice: '60' });
    expect(play('roll.standing', rolls[1]).opposed.winner).toBe(0);
    const verdicts = file.db.all(
      "SELECT facts ->> 'winner' AS winner, struck FROM entry WHERE facts ->> 'kind' = 'opposed' ORDER BY id",
    );
    expect(verdicts).toEqual([
      { winner: 1, struck: 1 },
      { winner: 0, struck: 0 },
    ]);
  });
});

describe('a Sum test', () => {
  const sheet = {
    scores: { reasoning: 50, empathy: 60 },
    talents: [{ name: 'Bookish', score: 'reasoning', bonus: 5 }],
    skills: [{ skill: 'research', level: 2 }],
  };

  test('adds talents, skill, states, wounds and difficulty, and shows each', () => {
    const { play, add, journal } = newTable('sum');
    const characterId = add('Sol', sheet);
    const { rules } = play('campaign.setting', {});
    rules.sum.tracks[1].levels = [
      { tests: -5, initiative: 0 },
      { tests: -15, initiative: -1 },
    ];
    play('rules.set', { rules });
    play('state.give', { characterIds: [characterId], ruleId: 'focused' });
    play('health.damage', { characterIds: [characterId], points: 3, track: 'fatigue' });
    play('test.roll', { request: { characterId, skill: 'research', difficulty: 'hard' }, dice: '20' });
    expect(journal('fr').at(-1)).toBe(
      '20 · Sol · Recherche, Réflexion, difficile · Réussite exceptionnelle, 4 paliers · 55 + 20 + 10 − 15 − 20 = 50',
    );
    expect(play('test.roll', { request: { characterId, score: 'empathy' } }).outcome.target).toBe(45);
  });

  test('without an advanced skill, is only a luck roll', () => {
    const { play, add } = newTable('sum');
    const request = { characterId: add('Sol', sheet), skill: 'medicine' };
    expect(refusalOf(() => play('test.roll', { request })).code).toBe('test.advancedSkill');
    const roll = (dice) => play('test.roll', { request: { ...request, luck: true }, dice }).outcome.success;
    expect([roll('1'), roll('2')]).toEqual([true, false]);
  });

  test('for the whole party is one step, and one bad die refuses it all', () => {
    const { play, add, journal } = newTable('sum');
    const requests = ['Sol', 'Mara'].map((name) => ({ characterId: add(name, sheet), score: 'empathy' }));
    const rollAll = (dice) =>
      play('test.rollGroup', { tests: requests.map((request, index) => ({ request, dice: dice[index] })) });
    expect(
      explain(
        refusalOf(() => rollAll(['12', '4 10'])),
        'en',
      ),
    ).toBe('Dice: the units die shows 0 to 9, not 10.');
    expect(journal()).toEqual([]);
    expect(rollAll(['12']).map(({ typed }) => typed)).toEqual([true, false]);
    play('history.undo', {});
    expect(journal()).toEqual([]);
  });
});
