CREATE TABLE session (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  number INTEGER NOT NULL UNIQUE,
  title TEXT NOT NULL DEFAULT '',
  day TEXT NOT NULL,
  startedAt TEXT NOT NULL,
  endedAt TEXT,
  recap TEXT NOT NULL DEFAULT '',
  attendance TEXT NOT NULL DEFAULT '[]',
  -- The stay that it began in.
  stayId INTEGER REFERENCES stay ON DELETE SET NULL,
  leftAt TEXT,
  resumedAt TEXT
) STRICT;
CREATE INDEX session_stay ON session (stayId);
CREATE INDEX session_open ON session (id) WHERE endedAt IS NULL;

CREATE TABLE entry (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  at TEXT NOT NULL,
  sessionId INTEGER NOT NULL REFERENCES session,
  stayId INTEGER NOT NULL REFERENCES stay,
  facts TEXT NOT NULL,
  rollId INTEGER REFERENCES roll ON DELETE SET NULL,
  secret INTEGER NOT NULL DEFAULT 0,
  starred INTEGER NOT NULL DEFAULT 0,
  struck INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX entry_session ON entry (sessionId);
CREATE INDEX entry_stay ON entry (stayId);
CREATE INDEX entry_roll ON entry (rollId);

CREATE TABLE entry_subject (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  entryId INTEGER NOT NULL REFERENCES entry ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES character ON DELETE CASCADE
) STRICT;
CREATE INDEX entry_subject_entry ON entry_subject (entryId);
CREATE INDEX entry_subject_character ON entry_subject (characterId, entryId);
