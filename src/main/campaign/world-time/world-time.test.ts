import { expect, test } from 'vitest';
import { formatMoment } from '@shared/campaign/world-time';
import { newTable, refusalOf } from '../../../../test/table';

function at(day: number, hour: string, game = 'sum') {
  const table = newTable(game);
  const { play, add } = table;
  play('time.set', { day, hour });
  const scores = game === 'sum' ? { endurance: 60, reasoning: 50 } : {};
  const party = ['Mara', 'Sol', 'Ida', 'Noé'].map((name) => add(name, { scores }, { kind: 'player' }));
  const task = (characterId: number, more = {}) =>
    play('task.create', {
      kind: 'overTime',
      name: 'Log',
      goal: 99,
      tests: [{ characterId, score: 'reasoning' }],
      ...more,
    }).id;
  return {
    ...table,
    party,
    task,
    now: () => formatMoment(play('time.get', {}).minute, 'en'),
    /** An Endurance test of that many steps, and all its hours. */
    work(id: number, hours: number, characterId?: number) {
      const tests = characterId && [{ characterId, score: 'reasoning' }];
      play('task.roll', { id, tests, dice: [String(65 - 10 * hours)] });
      return play('task.roll', { id, allHours: true });
    },
  };
}

test('time is not counted until the GM sets it, and setting it starts no session', () => {
  const { play } = newTable('sum');
  play('party.rest', { preparing: true });
  expect(play('time.get', {})).toBeNull();
  expect(refusalOf(() => play('time.pass', { minutes: 60 })).code).toBe('time.unset');
  expect(refusalOf(() => play('bar.run', { line: '+1h' })).code).toBe('time.unset');
  play('bar.run', { line: '17:00' });
  expect(play('time.get', {}).minute).toBe(17 * 60);
  expect(play('session.choices', {})).toEqual([]);
});

test.each([
  ['+2h', 'day 12, 19:00'],
  ['+ 1 hour', 'day 12, 18:00'],
  ['+8 heures', 'day 13, 01:00'],
  ['+1h30', 'day 12, 18:30'],
  ['−30 min', 'day 12, 16:30'],
  ['+1 day', 'day 13, 17:00'],
  ['+3 jours 2 h', 'day 15, 19:00'],
  ['+2j', 'day 14, 17:00'],
  ['21:15', 'day 12, 21:15'],
  ['heure 9h', 'day 13, 09:00'],
  ['17h', 'day 12, 17:00'],
  ['jour 3 6h30', 'day 3, 06:30'],
  ['Day 20', 'day 20, 17:00'],
  ['day 20, 0:05', 'day 20, 00:05'],
  ['25h', 'time.noSuchHour'],
  ['-12 days', 'time.outOfRange'],
  ['day 0', 'time.outOfRange'],
  ['+999999 days', 'time.outOfRange'],
  // Still dice.
  ['+2d', 'day 12, 17:00'],
])('on day 12 at 17:00, “%s” gives %s', (line, expected) => {
  const { play, now } = at(12, '17:00');
  expect(refusalOf(() => play('bar.run', { line }))?.code ?? now()).toBe(expected);
});

test('moves that follow one another are one line of the journal, which goes if they cancel out', () => {
  const { play, journal } = at(1, '22:00');
  play('session.start', {});
  for (const minutes of [60, 60, 30]) play('time.pass', { minutes });
  expect(journal('fr')).toEqual(['2 heures 30 minutes plus tard · jour 2, 00:30']);
  play('time.pass', { minutes: -150 });
  expect(journal()).toEqual([]);
});

test.each([
  ['sum', '17:00', 'day 2, 07:00'],
  ['sigil', '23:30', 'day 2, 07:30'],
  ['sum', '03:00', 'day 1, 11:00'],
])('in %s, a rest from %s lasts until %s, and undoes', (game, hour, until) => {
  const { play, now, journal } = at(1, hour, game);
  play('party.rest', {});
  expect([now(), journal()[0]]).toEqual([until, expect.stringContaining(until)]);
  play('history.undo', {});
  play('rules.edit', { path: [game, 'night', 'hours'], value: 24 });
  play('party.rest', {});
  expect(now()).toBe(`day 2, ${hour}`);
});

test('four people at work take the time of the longest, and one person’s tasks add up', () => {
  const { play, party, task, work, now, remarksOf } = at(1, '08:00');
  const shared = task(party[0]);
  party.forEach((id, index) => work(shared, [3, 2, 4, 1][index], id));
  expect(now()).toBe('day 1, 12:00');
  work(task(party[0]), 2);
  expect(now()).toBe('day 1, 13:00');

  play('time.pass', { minutes: 0 });
  work(task(party[3]), 1);
  expect(now()).toBe('day 1, 14:00');
  const id = task(party[1]);
  play('task.roll', { id, dice: ['55'] });
  expect(remarksOf('task.roll', { id })).toEqual([
    'Sol works at the same time as the others, from day 1, 13:00.',
  ]);
});

test('an overruled hour is not worked twice, an undone one is given back, and secret work off stage takes none', () => {
  const { play, add, party, task, work, now } = at(1, '08:00');
  const [first] = work(task(party[0]), 2);
  play('roll.overrule', { id: first, success: true });
  expect(now()).toBe('day 1, 10:00');
  play('history.undo', {});
  play('history.undo', {});
  work(task(add('Spy', { scores: { endurance: 60, reasoning: 50 } }), { secret: true }), 4);
  expect(now()).toBe('day 1, 08:00');
});

test('a state given for hours ends when they have passed, by whatever means', () => {
  const { play, party, task, work } = at(1, '08:00');
  const held = () => play('character.get', { id: party[0] }).states.map(({ name }) => name.en);
  play('bar.run', { line: 'mara +concentré 2h' });
  for (const [name, hours] of [
    ['Drunk', 5],
    ['Sick', 30],
  ])
    play('state.give', { characterIds: [party[0]], name, lasting: { until: 'hours', hours } });
  play('time.pass', { minutes: 119 });
  expect(held()).toEqual(['Focused', 'Drunk', 'Sick']);
  work(task(party[1]), 1);
  expect(held()).toEqual(['Drunk', 'Sick']);
  play('party.rest', {});
  expect(held()).toEqual(['Sick']);
  play('time.stop', {});
  expect(play('character.get', { id: party[0] }).states[0].duration).toEqual({ until: 'removed' });
});

test('each world has its own time, which waits for the travellers', () => {
  const { play, now } = at(12, '17:00');
  play('hop.make', { name: 'Second' });
  expect(play('time.get', {})).toBeNull();
  play('time.set', { day: 1, hour: '06:00' });
  play('hop.make', { worldId: 1 });
  expect([now(), play('world.get', { id: 2 }).time]).toEqual(['day 12, 17:00', 360]);
});
