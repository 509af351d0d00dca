import { expect, test } from 'vitest';
import { formatDay, formatList, formatTally } from './format';

const locales = [
  ['en', 'en-GB'],
  ['fr', 'fr-FR'],
] as const;

test.each(locales)('days in %s read as Intl writes them', (lang, locale) => {
  const days = Array.from({ length: 366 }, (_, index) => new Date(Date.UTC(2028, 0, index + 1)));
  for (const dateStyle of ['long', 'medium'] as const) {
    const intl = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
    expect(days.map((day) => formatDay(day.toISOString().slice(0, 10), lang, dateStyle))).toEqual(
      days.map((day) => intl.format(day)),
    );
  }
  expect(formatDay('some day', lang)).toBe('some day');
});

test.each(locales)('lists in %s read as Intl writes them', (lang, locale) => {
  const lists = [0, 1, 2, 3, 4].map((length) => ['Mara', 'Sol', 'Éloi', 'Nour'].slice(0, length));
  expect(lists.map((names) => formatList(names, lang))).toEqual(
    lists.map((names) => new Intl.ListFormat(locale).format(names)),
  );
});

test('a name that comes twice is counted, not repeated', () => {
  expect(formatTally(['Eloi', 'Mara', 'Eloi'], 'en')).toBe('Eloi × 2 and Mara');
});
