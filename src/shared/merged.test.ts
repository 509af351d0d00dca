import { expect, test } from 'vitest';
import { merged } from './merged';

test('maps are merged, unless two of them have one name', () => {
  expect(merged({ a: 1 }, { b: 2, constructor: 3 })).toEqual({ a: 1, b: 2, constructor: 3 });
  expect(() => merged({ ids: 'Characters' }, { a: 1 }, { ids: 'Combatants' })).toThrow(
    '“ids” is defined twice',
  );
});
