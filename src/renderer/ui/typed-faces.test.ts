import { expect, test } from 'vitest';
import { digitsIn, textOf } from './typed-faces';

test.each([
  ['108834', '08834'],
  ['1010', '00'],
  ['110', '10'],
  ['1 0', '10'],
  ['10, 8, 1', '081'],
  ['&à_', '08'],
])('%s is the dice %s, which read back the same', (text, digits) => {
  expect([digitsIn(text, false), digitsIn(textOf(digits, false), false)]).toEqual([digits, digits]);
});

test('in a percentile pair, 10 is a 1 and a 0', () => {
  expect(digitsIn('10', true)).toBe('10');
});
