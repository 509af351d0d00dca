-- An attack, from its first die to the damage that it applied. It outlives both combatants, so that it can
-- still be corrected.
CREATE TABLE new_exchange (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  attackerId INTEGER REFERENCES combatant ON DELETE SET NULL,
  targetId INTEGER REFERENCES combatant ON DELETE SET NULL,
  round INTEGER NOT NULL,
  progress TEXT NOT NULL,
  -- Null until it is settled.
  blow TEXT,
  fightId INTEGER NOT NULL REFERENCES fight ON DELETE CASCADE,
  -- The two characters, and their names at the time.
  attackerCharacterId INTEGER REFERENCES character ON DELETE SET NULL,
  targetCharacterId INTEGER REFERENCES character ON DELETE SET NULL,
  who TEXT NOT NULL,
  target TEXT NOT NULL,
  -- The line that tells of its blow.
  entryId INTEGER REFERENCES entry ON DELETE SET NULL,
  -- The points that it still costs its target. Null once they have been healed in full.
  wound INTEGER DEFAULT 0,
  -- The damage for which they had no point left.
  excess INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO new_exchange
SELECT
  exchange.id, attackerId, targetId, exchange.round, progress, blow, fight.id, attacker.id, target.id,
  attacker.name, coalesce(target.name, '…'),
  -- The first line after its attack roll that tells of the same blow.
  iif(blow IS NULL, NULL, (
    SELECT min(id) FROM entry
    WHERE id > (SELECT min(entry.id) FROM roll JOIN entry ON rollId = roll.id WHERE exchangeId = exchange.id)
      AND facts -> 'blow' = json(blow)
  )),
  min(coalesce(blow ->> 'damage', 0), coalesce(target.sheets -> game -> 'wounds' ->> 'general', 0)),
  0
FROM exchange
JOIN combatant AS attacking ON attacking.id = attackerId
JOIN character AS attacker ON attacker.id = attacking.characterId
JOIN fight ON fight.id = attacking.fightId
LEFT JOIN combatant AS targeted ON targeted.id = targetId
LEFT JOIN character AS target ON target.id = targeted.characterId;

UPDATE new_exchange SET wound = NULL WHERE wound = 0 AND blow ->> 'damage' > 0;

-- Ids go on from where they were.
DELETE FROM sqlite_sequence WHERE name = 'new_exchange';
INSERT INTO sqlite_sequence (name, seq) SELECT 'new_exchange', seq FROM sqlite_sequence WHERE name = 'exchange';

DROP TABLE exchange;
ALTER TABLE new_exchange RENAME TO exchange;
CREATE INDEX exchange_attacker ON exchange (attackerId, round);
CREATE INDEX exchange_target ON exchange (targetId);
CREATE INDEX exchange_fight ON exchange (fightId);
CREATE INDEX exchange_attacker_character ON exchange (attackerCharacterId);
CREATE INDEX exchange_target_character ON exchange (targetCharacterId);
CREATE INDEX exchange_entry ON exchange (entryId);
