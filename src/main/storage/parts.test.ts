import { expect, test } from 'vitest';
import { partsOfRow, reachOf } from './parts';

test.each([
  ['SELECT * FROM state WHERE id = ?', 'id'],
  ['SELECT * FROM state WHERE characterId = ? ORDER BY id', 'characterId'],
  ['SELECT name FROM state WHERE characterId = ? AND name = ?', 'characterId'],
  ['SELECT * FROM state WHERE name = ?', undefined],
  ['SELECT * FROM state WHERE characterId = ? + 1', undefined],
  ['SELECT * FROM state WHERE id = ? AND name = ? OR characterId = 2', undefined],
  ['SELECT ?, name FROM state WHERE id = ?', undefined],
  ['SELECT * FROM state WHERE id = ? AND characterId IN (SELECT id FROM character)', undefined],
  ['SELECT (SELECT count(*) FROM state) FROM state WHERE id = ?', undefined],
])('%s is narrowed to %s', (sql, column) => {
  expect(reachOf(sql).column).toBe(column);
});

test('a row touches its table, and each id that it has', () => {
  expect(partsOfRow('state', { id: 3, characterId: 7, fightId: null, rounds: 2 })).toEqual([
    'state',
    'state.id=3',
    'state.characterId=7',
  ]);
});
