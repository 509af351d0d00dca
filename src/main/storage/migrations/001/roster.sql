-- Every combatant is a character, so health and states have one home. A fight owns its extras.
CREATE TABLE character (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  worldId INTEGER REFERENCES world ON DELETE SET NULL,
  fightId INTEGER REFERENCES fight ON DELETE CASCADE,
  sheets TEXT NOT NULL DEFAULT '{}',
  realDice INTEGER NOT NULL DEFAULT 0,
  pinned INTEGER NOT NULL DEFAULT 0,
  dead INTEGER NOT NULL DEFAULT 0,
  archived INTEGER NOT NULL DEFAULT 0,
  portrait TEXT REFERENCES picture,
  role TEXT NOT NULL DEFAULT '',
  description TEXT NOT NULL DEFAULT '',
  faction TEXT NOT NULL DEFAULT '',
  attitude TEXT NOT NULL DEFAULT '',
  mannerism TEXT NOT NULL DEFAULT '',
  want TEXT NOT NULL DEFAULT '',
  secrets TEXT NOT NULL DEFAULT '',
  notes TEXT NOT NULL DEFAULT '',
  tags TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX character_world ON character (worldId, kind);
CREATE INDEX character_kind ON character (kind);
CREATE INDEX character_fight ON character (fightId);
CREATE INDEX character_pinned ON character (id) WHERE pinned;

CREATE TABLE state (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  ruleId TEXT,
  name TEXT NOT NULL,
  duration TEXT NOT NULL,
  fightId INTEGER REFERENCES fight ON DELETE CASCADE,
  secret INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX state_character ON state (characterId);
CREATE INDEX state_fight ON state (fightId);
