-- Set when Back returns to a round that this combatant had not joined: they have no turn before this one.
ALTER TABLE combatant ADD COLUMN firstRound INTEGER NOT NULL DEFAULT 0;
