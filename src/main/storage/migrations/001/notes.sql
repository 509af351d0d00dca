-- A note is on a world, a session or a character; on none of them, it is on the campaign.
CREATE TABLE note (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  worldId INTEGER REFERENCES world ON DELETE CASCADE,
  sessionId INTEGER REFERENCES session ON DELETE CASCADE,
  characterId INTEGER REFERENCES character ON DELETE CASCADE,
  secret INTEGER NOT NULL DEFAULT 1,
  pinned INTEGER NOT NULL DEFAULT 0,
  title TEXT NOT NULL DEFAULT '',
  text TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX note_world ON note (worldId);
CREATE INDEX note_session ON note (sessionId);
CREATE INDEX note_character ON note (characterId);
CREATE INDEX note_pinned ON note (id) WHERE pinned;
