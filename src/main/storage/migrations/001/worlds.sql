CREATE TABLE world (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  genre TEXT NOT NULL DEFAULT '',
  premise TEXT NOT NULL DEFAULT '',
  picture TEXT REFERENCES picture,
  colour TEXT NOT NULL DEFAULT '#e0b25a',
  skills TEXT NOT NULL DEFAULT '[]',
  secrets TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE stay (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  worldId INTEGER NOT NULL REFERENCES world,
  firstDay TEXT NOT NULL,
  plannedEnd TEXT,
  lastDay TEXT,
  epilogue TEXT NOT NULL DEFAULT '',
  carriedSkills TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX stay_world ON stay (worldId);
CREATE INDEX stay_current ON stay (id) WHERE lastDay IS NULL;

CREATE TABLE stay_traveller (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  stayId INTEGER NOT NULL REFERENCES stay ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  UNIQUE (stayId, characterId)
) STRICT;
CREATE INDEX stay_traveller_character ON stay_traveller (characterId);

CREATE TABLE loose_end (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  stayId INTEGER NOT NULL REFERENCES stay ON DELETE CASCADE,
  text TEXT NOT NULL,
  secret INTEGER NOT NULL DEFAULT 0,
  tiedIn INTEGER REFERENCES stay ON DELETE SET NULL
) STRICT;
CREATE INDEX loose_end_stay ON loose_end (stayId);
CREATE INDEX loose_end_tied ON loose_end (tiedIn);

-- Taken off a sheet at a hop, and kept whole until its owner comes back.
CREATE TABLE left_gear (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  worldId INTEGER NOT NULL REFERENCES world ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  game TEXT NOT NULL,
  list TEXT NOT NULL,
  item TEXT NOT NULL
) STRICT;
CREATE INDEX left_gear_world ON left_gear (worldId);
CREATE INDEX left_gear_character ON left_gear (characterId);

-- A balance is the sum of its lines, and is stored nowhere.
CREATE TABLE ledger_line (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  currency TEXT NOT NULL,
  kind TEXT NOT NULL,
  amount INTEGER NOT NULL,
  reason TEXT NOT NULL DEFAULT '',
  skillId TEXT,
  level INTEGER,
  sessionId INTEGER REFERENCES session ON DELETE SET NULL,
  stayId INTEGER REFERENCES stay ON DELETE SET NULL
) STRICT;
CREATE INDEX ledger_line_character ON ledger_line (characterId);
CREATE INDEX ledger_line_session ON ledger_line (sessionId);
CREATE INDEX ledger_line_stay ON ledger_line (stayId);
