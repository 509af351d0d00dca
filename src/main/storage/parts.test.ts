import { expect, test } from 'vitest';
import { missedByReach } from '../../../test/explained';
import { newTable } from '../../../test/table';
import { partsOfRow, reachOf, shortened } from './parts';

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

// test/setup.ts makes this check on every statement that any test runs.
test.each([
  ['SELECT * FROM state JOIN character ON character.id = characterId', []],
  ['SELECT * FROM state, character', ['character']],
  ['select * from state', ['state']],
  ['UPDATE state SET secret = 1', []],
  ['DELETE FROM character WHERE dead', []],
  ['INSERT OR IGNORE INTO display (id) VALUES (1)', ['display']],
])('against SQLite’s plan, %s hides %j', (sql, missed) => {
  expect(missedByReach(newTable('sum').file.db.connection, sql)).toEqual(missed);
});

test('many rows of one table count as that table', () => {
  const rows = (count) => Array.from({ length: count }, (_, id) => `state.characterId=${id}`);
  expect(shortened(['fight.id=1', ...rows(32)])).toEqual(['fight.id=1', ...rows(32)]);
  expect(shortened(['fight.id=1', ...rows(33)])).toEqual(['fight.id=1', 'state']);
});
