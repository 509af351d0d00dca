import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { migrate } from '.';

test('format 1’s hops between sessions, and awards after a closing hop, come to the stays that were played', () => {
  const db = new Database(':memory:');
  migrate(db, 1);
  const award = `{"about":"world","kind":"award","who":"Mara","currency":"dream","amount":4}`;
  const [line, hop] = [`{"about":"story","kind":"line"}`, `{"about":"world","kind":"hop"}`];
  // Session 1 closes with a hop from stay 2, then an award. Session 2 is an old one, entered last: it got the next hop.
  db.exec(`
    INSERT INTO world (game, name) VALUES ('sum', 'Any');
    INSERT INTO character (kind, name, sheets) VALUES ('player', 'Mara', '{}');
    INSERT INTO stay (worldId, firstDay, lastDay) VALUES (1, '2025-01-01', '2026-01-01'),
      (1, '2026-01-01', '2026-03-14'), (1, '2026-03-14', '2026-05-14'), (1, '2026-05-14', NULL);
    INSERT INTO session (number, day, startedAt, endedAt, stayId) VALUES
      (1, '2026-03-14', '2026-03-14T20', '2026-03-14T23', 2), (2, '2025-06-01', '2026-03-15T10', '2026-03-15T11', 1);
    INSERT INTO entry (at, sessionId, stayId, facts) VALUES ('2026-03-14T22', 1, 2, '${hop}'),
      ('2026-03-14T23', 1, 3, '${award}'), ('2026-03-15T10', 2, 1, '${line}'), ('2026-05-14T10', 2, 3, '${hop}');
    INSERT INTO entry_subject (entryId, characterId) VALUES (2, 1);
    INSERT INTO ledger_line (characterId, currency, kind, amount, sessionId, stayId) VALUES
      (1, 'dream', 'award', 4, 1, 3), (1, 'dream', 'award', 1, 2, 2), (1, 'dream', 'award', 9, NULL, 2);
  `);
  migrate(db);
  const rows = (sql: string) => db.prepare(sql).raw().all();
  expect(rows('SELECT sessionId, stayId FROM entry ORDER BY id')).toEqual([
    [1, 2],
    [1, 2],
    [2, 1],
    [1, 2],
  ]);
  expect(rows('SELECT sessionId, stayId, entryId FROM ledger_line ORDER BY id')).toEqual([
    [1, 2, 2],
    [1, 2, null],
    [null, 2, null],
  ]);
  db.close();
});

test('each of format 1’s awards and purchases is tied to its entry, so that a correction reaches both', () => {
  const bytes = readFileSync('test/formats/1.paravent');
  // SQLite cannot hold a file in WAL mode in memory: these two bytes say which mode it is in.
  const db = new Database(bytes.fill(1, 18, 20));
  migrate(db);
  const pairs = db.prepare(
    `SELECT facts ->> 'kind' AS told, count(*), count(ledger_line.id) FROM entry
     LEFT JOIN ledger_line ON entryId = entry.id AND ledger_line.kind = told
     WHERE told IN ('award', 'purchase') GROUP BY told`,
  );
  expect(pairs.raw().all()).toEqual([
    ['award', 24, 24],
    ['purchase', 3, 3],
  ]);
  db.close();
});
