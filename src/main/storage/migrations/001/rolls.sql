-- A reroll, a swap or an overrule adds a row and leaves the old one no longer standing.
CREATE TABLE roll (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES character ON DELETE SET NULL,
  who TEXT,
  outcome TEXT NOT NULL,
  purpose TEXT,
  typed INTEGER NOT NULL,
  secret INTEGER NOT NULL,
  -- The first roll of the chain of corrections; null on that roll itself.
  originalId INTEGER REFERENCES roll,
  standing INTEGER NOT NULL DEFAULT 1,
  rerolled INTEGER NOT NULL DEFAULT 0,
  -- Something later depends on it.
  settled INTEGER NOT NULL DEFAULT 0,
  -- The original roll of the other side of an opposed test.
  opposedId INTEGER REFERENCES roll,
  taskId INTEGER REFERENCES task ON DELETE SET NULL,
  exchangeId INTEGER REFERENCES exchange ON DELETE SET NULL,
  -- What it is to its task or exchange.
  part TEXT
) STRICT;
CREATE INDEX roll_character ON roll (characterId);
CREATE INDEX roll_original ON roll (originalId);
CREATE INDEX roll_opposed ON roll (opposedId);
CREATE INDEX roll_task ON roll (taskId);
CREATE INDEX roll_exchange ON roll (exchangeId);
