import { expect, test } from 'vitest';
import { redrafted } from './redraft';

test.each([
  ['an empty recap', '', '', 'A.', 'A.'],
  ['an untouched draft', 'Mine.\n\nA.', 'A.', 'A. B.', 'Mine.\n\nA. B.'],
  ['the GM’s own words', 'Mine.', '', 'A.', 'Mine.\n\nA.'],
  ['a draft that nobody noted', 'A.\nMet: Sol.', '', 'A. B.\nMet: Sol.', 'A. B.\nMet: Sol.'],
  [
    'a reworded line',
    'A, at last.\nMet: Sol.',
    'A.\nMet: Sol.',
    'A. B.\nMet: Sol and Io.',
    'A, at last.\nMet: Sol and Io.\n\nB.',
  ],
  ['a line that was cut', 'A.', 'A.\nMet: Sol.', 'A.\nMet: Sol.', 'A.'],
  ['a line since made secret', 'A!\nLearned: X.', 'A.\nLearned: X.', 'A.', 'A!'],
])('drafting again, over %s', (_, recap, old, fresh, expected) => {
  expect(redrafted(recap, old, fresh)).toBe(expected);
  expect(redrafted(expected, fresh, fresh)).toBe(expected);
});
