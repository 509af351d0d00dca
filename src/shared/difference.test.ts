import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { differenceOf, shareEqual, withDifference } from './difference';

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

test('the result always equals the new answer, and the old one is left as it was', async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a'),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('id', 'a', '0', 'constructor'), tie('tree')),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(tree, tree, async (first, next) => {
      const old = asJson(first);
      const sent = asJson([differenceOf(first, next) ?? null])[0];
      expect(JSON.stringify(withDifference(old, sent))).toBe(JSON.stringify(next));
      expect(old).toEqual(asJson(first));
    }),
    { numRuns: 3000 },
  );
});

test('an equal answer is the old object', () => {
  const old = { rows: [{ id: 1, tags: ['a'] }], total: 1 };
  expect(shareEqual(old, asJson(old))).toBe(old);
});

test('only the way to a change is new', () => {
  const old = { mara: { health: 8, states: ['prone'] }, vasque: { health: 3 } };
  const shared = shareEqual(old, { mara: { health: 5, states: ['prone'] }, vasque: { health: 3 } });
  expect(shared.mara).not.toBe(old.mara);
  expect(shared.mara.states).toBe(old.mara.states);
  expect(shared.vasque).toBe(old.vasque);
});

test('rows that move are matched by id', () => {
  const old = [{ id: 1 }, { id: 2 }];
  const shared = shareEqual(old, [{ id: 2 }, { id: 3 }, { id: 1 }]);
  expect(shared[0]).toBe(old[1]);
  expect(shared[2]).toBe(old[0]);
});

test('a field that becomes undefined is gone, as in JSON', () => {
  const sent = asJson(differenceOf({ a: 1, b: undefined }, { a: undefined, b: 2 }));
  expect(withDifference({ a: 1 }, sent)).toStrictEqual({ b: 2 });
});

test('a change to one row of a long list says nothing of the others', () => {
  const old = Array.from({ length: 100 }, (_, id) => ({ id, name: `Guard ${id}`, acted: false }));
  expect(differenceOf(old, asJson(old.with(40, { ...old[40], acted: true })))).toEqual({
    rows: [
      { from: 0, count: 40 },
      { from: 40, change: { fields: [['acted', { is: true }]] } },
      { from: 41, count: 59 },
    ],
  });
});
