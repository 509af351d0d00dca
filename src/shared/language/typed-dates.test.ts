import { expect, test } from 'vitest';
import { formatDay } from './format';
import { langs } from './lang';
import { readDay, readTime } from './typed-dates';

test.each([
  ['3/4/2026', '2026-04-03'],
  ['03.04.26', '2026-04-03'],
  ['03042026', '2026-04-03'],
  ['2026-04-03', '2026-04-03'],
  ['3 avril', '2027-04-03'],
  ['1er AOÛT 1999', '1999-08-01'],
  ['April 3rd, 2026', '2026-04-03'],
  ['29/2/2028', '2028-02-29'],
  ...['', '3', '29/2/2026', '4/13/2026', '3 jui 2026', '3/4/202', '3/4/2026/1', 'soon'].map((bad) => [
    bad,
    null,
  ]),
])('the day “%s” is %s', (typed, day) => {
  expect(readDay(typed!, 2027)).toBe(day);
});

test('a day reads back as it is shown', () => {
  for (const lang of langs) {
    for (let month = 1; month <= 12; month++) {
      const day = `2026-${String(month).padStart(2, '0')}-09`;
      expect(readDay(formatDay(day, lang, 'medium'), 2027)).toBe(day);
    }
  }
});

test.each([
  ['20h30', '20:30'],
  ['20 h', '20:00'],
  ['930', '09:30'],
  ['8:30 pm', '20:30'],
  ['12am', '00:00'],
  ...['', '24:00', '20:60', '13pm', '20:3'].map((bad) => [bad, null]),
])('the time “%s” is %s', (typed, time) => {
  expect(readTime(typed!)).toBe(time);
});
