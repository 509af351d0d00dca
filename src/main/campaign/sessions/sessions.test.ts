import { describe, expect, test } from 'vitest';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

const instant = (local: string) => new Date(local).toISOString();

function evening() {
  const table = newTable('sum', '2026-03-14T20:00:00');
  const mara = table.add('Mara', { scores: { empathy: 50 } }, { kind: 'player' });
  const sol = table.add('Sol', {}, { kind: 'player' });
  const writeAt = (local: string, text: string) => {
    table.clock.now = new Date(local);
    return table.play('journal.write', { text });
  };
  return { ...table, mara, sol, writeAt };
}

describe('a session', () => {
  test('is started by the first roll, and undone with it', () => {
    const { play } = evening();
    play('test.roll', { request: { base: 50 } });
    expect(play('session.current', {})).toMatchObject({ number: 1, day: '2026-03-14' });
    play('history.undo', {});
    expect(play('session.current', {})).toBeNull();
  });

  test('keeps its evening’s date past midnight', () => {
    const { play, writeAt } = evening();
    writeAt('2026-03-14T23:50:00', 'Late.');
    writeAt('2026-03-15T01:10:00', 'Later.');
    expect(play('session.current', {})).toMatchObject({ number: 1, leftAt: null });
    expect(play('session.end', {})).toMatchObject({
      day: '2026-03-14',
      endedAt: instant('2026-03-15T01:10:00'),
    });
  });

  test('moves, with its journal, to the stay that covers its new date', () => {
    const { play, writeAt, file } = evening();
    const { sessionId: id } = writeAt('2026-03-14T20:10:00', 'Snow.');
    const winter = play('stay.addPast', { name: 'Winter', firstDay: '2026-01-14', lastDay: '2026-03-01' });
    const before = rowsOf(file);
    expect(play('session.update', { id, day: '2026-02-01' }).stayId).toBe(winter.id);
    expect(file.db.all('SELECT DISTINCT stayId FROM entry')).toEqual([{ stayId: winter.id }]);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('has each of its lines named in the undo history by its first words', () => {
    const { play } = evening();
    play('journal.write', { text: 'The ferryman names his price, and nobody has the coin.' });
    expect(play('history.undo', {}).subject).toBe('The ferryman names his price, and nobody…');
  });

  test('remembers who was there, under the names that they had', () => {
    const { play, add, mara, sol, file } = evening();
    const { id } = play('session.start', {});
    play('session.attend', { id, characterId: sol, present: false });
    add('Éloi', {}, { kind: 'player' });
    play('test.roll', { request: { characterId: mara, score: 'empathy' } });
    file.db.run('UPDATE character SET dead = 1 WHERE id = ?', mara);
    play('session.end', {});
    file.db.run("UPDATE character SET name = 'Renamed'");
    add('Newcomer', {}, { kind: 'player' });
    const there = play('session.get', { id })!.attendance.filter(({ present }) => present);
    expect(there.map(({ name }) => name).sort()).toEqual(['Mara', 'Éloi']);
  });

  test('ends with its awards in one undo step, and they start no other', () => {
    const { play, mara, file, journal } = evening();
    play('session.start', {});
    const before = rowsOf(file);
    play('session.end', { recap: 'Done.', awards: [{ characterId: mara, currency: 'dream', amount: 2 }] });
    expect(journal()).toEqual([expect.stringContaining('Mara gains 2 dream points')]);
    expect(play('session.current', {})).toBeNull();
    expect(play('session.previous', {})?.recap).toBe('Done.');
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('can be renumbered, so that a campaign is taken up midway', () => {
    const { play } = evening();
    play('session.update', { id: play('session.start', {}).id, number: 23 });
    play('session.end', {});
    const next = play('session.start', {});
    expect(next.number).toBe(24);
    expect(refusalOf(() => play('session.update', { id: next.id, number: 23 }))).toMatchObject({
      code: 'session.numberTaken',
      field: 'number',
    });
  });

  test('is deleted with its journal, and comes back whole', () => {
    const { play, file, journal } = evening();
    play('test.roll', { request: { base: 50 } });
    const before = rowsOf(file);
    play('session.delete', { id: play('session.current', {})!.id });
    expect(journal()).toEqual([]);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });
});

describe('a session left open', () => {
  test('is closed at its last entry, with a recap', () => {
    const { play, clock, writeAt } = evening();
    writeAt('2026-03-14T23:00:00', 'They reach the lock.');
    clock.now = new Date('2026-03-21T20:00:00');
    expect(play('session.closeLeftOpen', { lang: 'en' })).toMatchObject({
      endedAt: instant('2026-03-14T23:00:00'),
      recap: 'They reach the lock.',
    });
    expect(play('session.current', {})).toBeNull();
  });

  test('hands what was played after the silence to the next one', () => {
    const { play, writeAt } = evening();
    writeAt('2026-03-14T23:00:00', 'Old.');
    writeAt('2026-03-21T20:05:00', 'New.');
    writeAt('2026-03-22T00:05:00', 'Newer.');
    expect(play('session.current', {})?.leftAt).toBe(instant('2026-03-14T23:00:00'));
    expect(play('session.closeLeftOpen', { lang: 'en' }).recap).toBe('Old.');
    const next = play('session.current', {})!;
    expect(next).toMatchObject({ number: 2, day: '2026-03-21', leftAt: null });
    expect(play('journal.ofSession', { sessionId: next.id })).toMatchObject([
      { facts: { text: 'New.' } },
      { facts: { text: 'Newer.' } },
    ]);
  });

  test('is not asked about again once the GM carries on', () => {
    const { play, clock, writeAt } = evening();
    writeAt('2026-03-14T23:00:00', 'Old.');
    clock.now = new Date('2026-03-15T14:00:00');
    play('session.carryOn', {});
    writeAt('2026-03-15T14:10:00', 'The same adventure.');
    expect(play('session.current', {})).toMatchObject({ number: 1, leftAt: null });
  });

  test('does not last all night when it is ended the morning after', () => {
    const { play, clock, writeAt, mara } = evening();
    writeAt('2026-03-14T23:00:00', 'Old.');
    clock.now = new Date('2026-03-15T10:00:00');
    const ended = play('session.end', { awards: [{ characterId: mara, currency: 'experience', amount: 1 }] });
    expect(ended.endedAt).toBe(instant('2026-03-14T23:00:00'));
  });
});

test('sessions are found by their words, their world, their people and their stars', () => {
  const { play, sol } = evening();
  const first = play('session.start', { title: 'The lock' });
  play('session.attend', { id: first.id, characterId: sol, present: false });
  play('journal.write', { text: 'Le Prévôt ment.' });
  play('session.end', {});
  play('journal.star', { id: play('journal.write', { text: 'Farewell.' }).id, starred: true });
  const worldId = play('world.create', { name: 'Second' }).id;
  play('hop.make', { worldId });
  play('journal.write', { text: 'Sand, as far as they can see.' });

  const numbers = (filter: object) => play('session.list', filter).found.map(({ number }) => number);
  expect(numbers({})).toEqual([2, 1]);
  expect(numbers({ text: 'lock prevot' })).toEqual([1]);
  expect(numbers({ worldId })).toEqual([2]);
  expect(numbers({ characterId: sol })).toEqual([2]);
  expect(numbers({ starred: true })).toEqual([2]);
  expect(play('session.list', { limit: 1 })).toMatchObject({
    total: 2,
    found: [{ worlds: [{ name: 'First' }, { name: 'Second' }] }],
  });
});
