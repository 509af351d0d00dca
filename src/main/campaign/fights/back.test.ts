import { expect, test } from 'vitest';
import { newFight } from '../../../../test/fight';
import { refusalOf } from '../../../../test/table';

const trio = () => newFight('sigil', { A: {}, B: {}, C: {} });

test('Back returns the turn and the states that had just expired, and keeps the damage', () => {
  const { play, next, characterIds, row, active, health, view, journal } = trio();
  next(3);
  play('state.give', {
    characterIds: [characterIds.B],
    name: 'Dazed',
    lasting: { until: 'turnStart', characterId: characterIds.A },
  });
  const before = journal();
  next(1);
  expect(row('B').character.states).toEqual([]);
  play('health.damage', { characterIds: [characterIds.B], points: 5 });
  play('fight.back', {});
  expect([active(), view().fight.round, health('B')]).toEqual(['C', 1, 15]);
  expect(row('B').character.states).toMatchObject([{ name: { en: 'Dazed' } }]);
  expect(journal()).toEqual([...before, '−5 · B is wounded']);
  expect(next(2)).toEqual(['A', 'B']);
});

test('it passes over the turn of someone who was taken out', () => {
  const { play, next, ids, active } = trio();
  next(2);
  play('combatant.remove', { ids: [ids.B] });
  play('fight.back', {});
  expect([active(), ...next(2)]).toEqual(['A', 'C', 'A']);
});

test('it is not offered when only such turns are left', () => {
  const { play, next, ids, view, active } = trio();
  next();
  play('fight.setOrderOnly', { orderOnly: true });
  play('combatant.remove', { ids: [ids.A] });
  expect(view().canGoBack).toBe(false);
  expect([refusalOf(() => play('fight.back', {})).code, active()]).toEqual(['fight.noBack', 'B']);
});

test('it gives a latecomer no turn before the round that they joined in', () => {
  const { play, next, view } = newFight('sigil', { A: {}, B: {} });
  next(5);
  play('fight.add', { name: 'Late' });
  for (let step = 0; step < 3; step++) play('fight.back', {});
  expect(view().fight.round).toBe(1);
  expect(next(6)).toEqual(['A', 'B', 'A', 'B', 'Late', 'A']);
});

test('it leaves the length of a state that was given again', () => {
  const { play, next, characterIds, row } = trio();
  const give = (lasting) => play('state.give', { characterIds: [characterIds.B], name: 'Dazed', lasting });
  next();
  give({ until: 'rounds', rounds: 2 });
  next();
  give({ until: 'persistent' });
  play('fight.back', {});
  expect(row('B').character.states).toMatchObject([{ duration: { until: 'persistent' } }]);
});
