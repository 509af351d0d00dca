import { expect, test } from 'vitest';
import { newTable, refusalOf } from '../../../../test/table';

function withClock() {
  const table = newTable('sum');
  const { play } = table;
  const noteId = play('note.create', { kind: 'faction', title: 'Guild', owner: { kind: 'world', id: 1 } }).id;
  const taskId = play('clock.add', { noteId, name: 'Coup' });
  function evening(day: string, during = () => undefined) {
    table.clock.now = new Date(`${day}T20:00`);
    play('session.start', {});
    during();
    play('session.end', {});
  }
  return { ...table, noteId, taskId, evening, asked: (today?: string) => play('reminders.table', { today }) };
}

test('a clock is asked about once after each session in its world, and never during one', () => {
  const { play, taskId, evening, asked, journal } = withClock();
  expect(asked().clocks).toEqual([]);
  evening('2026-03-14');
  expect(asked().clocks).toMatchObject([{ name: 'Coup', of: 'Guild', progress: 0 }]);
  for (let twice = 0; twice < 2; twice++) play('reminders.answerClocks', { taskIds: [taskId], amount: 1 });
  expect(asked().clocks).toEqual([]);
  evening('2026-03-21', () => expect(asked().clocks).toEqual([]));
  expect(asked().clocks).toMatchObject([{ progress: 1 }]);
  expect(journal()).toEqual([]);
  play('hop.make', { name: 'Marsh' });
  evening('2026-03-28');
  expect(asked().clocks).toEqual([]);
});

test('the next world is offered when the hop is near, until the GM says no more', () => {
  const { play, asked } = withClock();
  expect(asked('2026-04-20').nextWorld).toBeNull();
  expect(asked('2026-05-10').nextWorld).toEqual({ daysLeft: 4, prepared: [] });
  play('world.create', { name: 'Marsh' });
  expect(asked('2026-05-20').nextWorld).toMatchObject({ daysLeft: -6, prepared: [{ name: 'Marsh' }] });
  play('reminders.dismiss', { about: 'nextWorld' });
  expect(asked('2026-05-20').nextWorld).toBeNull();
  expect(newTable('sigil').play('reminders.table', { today: '2030-01-01' }).nextWorld).toBeNull();
});

test('a returning world proposes, and changes only what the GM accepts', () => {
  const { play, taskId, noteId, evening, asked, clock } = withClock();
  const ends = ['Who paid?', 'The ring', 'The dog'].map(
    (text) => play('looseEnd.add', { stayId: 1, text }).id,
  );
  let flood;
  evening('2026-03-14', () => {
    flood = play('task.create', { kind: 'clock', name: 'Flood', goal: 2 }).id;
    play('hop.make', { name: 'Marsh' });
  });
  expect(asked().returning).toBeNull();
  expect(refusalOf(() => play('clock.tick', { taskId: flood, amount: 1 })).code).toBe('clock.leftBehind');
  clock.now = new Date('2026-07-14T20:00');
  const { id: stayId } = (play('hop.make', { worldId: 1 }), play('world.current', {}).stay);
  expect(asked().returning).toMatchObject({
    days: 122,
    through: ['Marsh'],
    clocks: [
      { name: 'Coup', progress: 0, gain: 4 },
      { name: 'Flood', gain: 2 },
    ],
    looseEnds: { length: 3 },
  });

  play('reminders.catchUpClock', { taskId, amount: 4 });
  expect(refusalOf(() => play('reminders.catchUpClock', { taskId, amount: 4 })).code).toBe(
    'reminder.answered',
  );
  play('reminders.catchUpClock', { taskId: flood, amount: 1 });
  play('reminders.catchUpLooseEnd', { looseEndId: ends[0], became: 'Hushed up.' });
  play('reminders.catchUpLooseEnd', { looseEndId: ends[1], became: 'Sold.', tied: true });
  play('reminders.catchUpLooseEnd', { looseEndId: ends[2] });
  expect(play('page.get', { noteId }).clocks).toMatchObject([{ progress: 4 }]);
  expect(play('task.table', {}).tasks).toMatchObject([{ name: 'Flood', status: 'open', progress: 1 }]);
  expect(play('looseEnd.list', { stayId }).map(({ text, secret, tiedIn }) => [text, secret, tiedIn])).toEqual(
    [
      ['Who paid?', false, null],
      ['The ring', false, stayId],
      ['The dog', false, null],
      ['Who paid? → Hushed up.', true, null],
      ['The ring → Sold.', true, stayId],
    ],
  );
  expect(asked().returning).toMatchObject({ clocks: [], looseEnds: [] });
  evening('2026-07-21');
  expect(asked().returning).toBeNull();
});

test('after a return, a new clock has not been waiting, and one that was left on the Table is asked about again', () => {
  const { play, taskId, noteId, evening, asked } = withClock();
  evening('2026-03-14', () => {
    play('task.begin', { id: taskId });
    play('hop.make', { name: 'Marsh' });
  });
  evening('2026-03-21', () => {
    play('hop.make', { worldId: 1 });
    play('journal.write', { text: 'Home again.' });
    play('clock.add', { noteId, name: 'Revenge' });
    expect(asked().returning.clocks).toMatchObject([{ name: 'Coup', status: 'left' }]);
    play('reminders.catchUpClock', { taskId, amount: 0 });
  });
  expect(asked().clocks).toMatchObject([{ name: 'Coup' }, { name: 'Revenge' }]);
  play('reminders.answerClocks', { taskIds: [taskId], amount: 1 });
  expect(play('task.table', {}).tasks).toMatchObject([{ name: 'Coup', status: 'open', progress: 1 }]);
});
