import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inverted, spliced, splicesBetween } from './splices';

const prose = Array.from({ length: 6000 }, (_, word) => `mot${word}`).join(' ');

const edits = fc.array(fc.tuple(fc.nat(9000), fc.nat(700), fc.string({ unit: 'grapheme' })), {
  maxLength: 6,
});
const texts = fc.constantFrom(prose.slice(0, 9000), 'a'.repeat(9000), '🎲🎯 '.repeat(1800), '');

test('splices lead from any text to any other and back, also once stored', async () => {
  await fc.assert(
    fc.property(texts, edits, (before, made) => {
      const after = made.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        before,
      );
      const splices = JSON.parse(Buffer.from(JSON.stringify(splicesBetween(before, after))).toString());
      expect(spliced(before, splices)).toBe(after);
      expect(spliced(after, inverted(splices))).toBe(before);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['prose', prose],
  ['one word over and over', 'encore '.repeat(7000)],
])('changes far apart in %s keep little of what lies between', (_, text) => {
  const after = `First ${text.slice(0, 20_000)}middle${text.slice(20_000)} last`;
  expect(JSON.stringify(splicesBetween(text, after)).length).toBeLessThan(2000);
});

test('a hash that changes by one letter is kept whole', () => {
  const [was, is] = ['0', '1'].map((last) => 'abcdef'.repeat(11).slice(0, 63) + last);
  const [[, removed, added]] = splicesBetween(`${prose} ${was} ${prose}`, `${prose} ${is} ${prose}`);
  expect([removed, added]).toEqual([expect.stringContaining(was), expect.stringContaining(is)]);
});
