import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays, countdown, daysBetween, overlap, plannedEndOf } from './calendar';

const anyDay = fc.integer({ min: 0, max: 60_000 }).map((days) => addDays('1970-01-01', days));

describe('the planned end of a stay', () => {
  test.each([
    ['2026-03-14', '2026-05-14'],
    ['2025-12-31', '2026-02-28'],
    ['2027-12-31', '2028-02-29'],
    ['2099-12-29', '2100-02-28'],
    ['2026-07-31', '2026-09-30'],
    ['2028-02-29', '2028-04-29'],
    ['2026-11-30', '2027-01-30'],
  ])('%s gives %s', (firstDay, end) => {
    expect(plannedEndOf(firstDay)).toBe(end);
  });

  test('is 59 to 62 days away', async () => {
    await fc.assert(
      fc.property(anyDay, (day) => {
        expect([59, 60, 61, 62]).toContain(daysBetween(day, plannedEndOf(day)));
      }),
    );
  });
});

test.each([
  ['2026-01-01', '2026-03-01', false],
  ['2026-01-01', '2026-03-02', true],
  ['2026-03-01', '2026-03-01', false],
  ['2026-04-01', '2026-04-01', true],
  ['2026-01-01', '2026-09-01', true],
  ['2026-05-01', null, false],
  ['2026-04-30', null, true],
])('a stay from %s to %s overlaps March and April: %s', (firstDay, lastDay, expected) => {
  const spring = { firstDay: '2026-03-01', lastDay: '2026-05-01' };
  expect(overlap(spring, { firstDay, lastDay })).toBe(expected);
  expect(overlap({ firstDay, lastDay }, spring)).toBe(expected);
});

describe('the countdown', () => {
  const weeklyAfterABreak = [
    '2025-11-01',
    '2026-02-07',
    '2026-02-14',
    '2026-02-21',
    '2026-02-21',
    '2026-02-28',
  ];
  const fortnightly = ['2026-02-01', '2026-02-15', '2026-03-01'];

  test.each([
    ['2026-04-10', weeklyAfterABreak, { daysLeft: 21, sessionsLeft: 3, urgency: 'far' }],
    ['2026-04-10', ['2026-03-01'], { daysLeft: 21, sessionsLeft: null, urgency: 'far' }],
    ['2026-04-19', weeklyAfterABreak, { daysLeft: 12, sessionsLeft: 2, urgency: 'far' }],
    ['2026-04-19', fortnightly, { daysLeft: 12, sessionsLeft: 1, urgency: 'near' }],
    ['2026-04-24', [], { daysLeft: 7, urgency: 'near' }],
    ['2026-05-01', [], { daysLeft: 0, elapsed: 1, urgency: 'near' }],
    ['2026-05-02', fortnightly, { daysLeft: -1, sessionsLeft: 0, elapsed: 1, urgency: 'overdue' }],
  ])('on %s, after %j', (today, evenings, expected) => {
    expect(countdown('2026-03-01', '2026-05-01', today, evenings)).toMatchObject(expected);
  });
});
