import { describe, expect, test } from 'vitest';
import { newTable } from '../../../../test/table';

function playedOnce() {
  const table = newTable('sum', '2026-03-14T20:00:00');
  const { play, clock } = table;
  const mara = table.add('Mara', {}, { kind: 'player' });
  play('task.create', { kind: 'clock', name: 'Flood', goal: 4 });
  return {
    ...table,
    mara,
    at: (local: string) => (clock.now = new Date(local)),
    daysByStay: () =>
      play('world.timeline', {}).stays.map(({ id }) =>
        play('stay.get', { id }).sessions.map(({ day }) => day),
      ),
  };
}

describe('while a session is left open', () => {
  test('a hop is between sessions, and the next evening is in the new stay alone', () => {
    const { play, at, daysByStay } = playedOnce();
    at('2026-03-18T10:00');
    play('hop.make', { name: 'Second' });
    at('2026-03-21T20:00');
    play('journal.write', { text: 'Sand.' });
    play('session.end', {});
    expect(daysByStay()).toEqual([['2026-03-14'], ['2026-03-21']]);
  });

  test.each([{ sessionId: 1 }, { preparing: true }])('an award makes no new session: %j', (more) => {
    const { play, at, mara, daysByStay } = playedOnce();
    at('2026-03-15T10:00');
    play('ledger.award', { characterIds: [mara], currency: 'experience', amount: 3, ...more });
    play('session.end', {});
    expect(daysByStay()).toEqual([['2026-03-14']]);
    expect(play('session.awards', { id: 1 })).toMatchObject([{ experience: 3 }]);
  });
});

test('a reopened session ends although someone who was there has been deleted', () => {
  const { play, add, mara } = playedOnce();
  const guest = add('Guest', {}, { kind: 'player' });
  const { id } = play('session.end', {});
  play('characters.delete', { ids: [guest] });
  play('session.carryOn', {});
  const awards = play('session.get', { id }).attendance.map((who) => ({
    characterId: who.id,
    currency: 'experience',
    amount: 2,
  }));
  play('session.end', { awards });
  expect(play('session.awards', { id })).toMatchObject([{ id: mara, experience: 2 }]);
});

test('a dead character who was forgotten can be added to a past session', () => {
  const { play, add } = playedOnce();
  const fallen = add('Sol', {}, { kind: 'player' });
  play('character.update', { id: fallen, dead: true });
  const { id, attendance } = play('session.addPast', { day: '2025-04-05' });
  expect(attendance).toMatchObject([{ present: true }, { id: fallen, present: false }]);
  play('session.attend', { id, characterId: fallen, present: true });
  expect(play('session.list', { characterId: fallen }).found).toMatchObject([{ id }]);
});

describe('a session that is reopened after a hop', () => {
  function hoppedSince() {
    const table = playedOnce();
    table.play('session.end', {});
    table.play('hop.make', { name: 'Second' });
    return table;
  }

  test('stays where it was played when it is touched up another day', () => {
    const { play, at, mara, daysByStay } = hoppedSince();
    at('2026-03-18T10:00');
    play('session.carryOn', {});
    play('journal.write', { text: 'Forgotten.' });
    play('health.damage', { characterIds: [mara], points: 1 });
    expect(daysByStay()).toEqual([['2026-03-14'], []]);
    at('2026-03-21T20:00');
    play('journal.write', { text: 'Sand.' });
    play('session.end', {});
    expect(daysByStay()).toEqual([['2026-03-14'], ['2026-03-21']]);
  });

  test('follows the travellers if its evening goes on', () => {
    const { play, daysByStay } = hoppedSince();
    play('session.carryOn', {});
    play('journal.write', { text: 'Sand.' });
    expect(daysByStay()).toEqual([['2026-03-14'], ['2026-03-14']]);
  });
});
