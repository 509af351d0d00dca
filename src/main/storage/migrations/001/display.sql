-- What the GM has put in front of the players. Outside undo: what was seen cannot be unseen.
CREATE TABLE display (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  blank INTEGER NOT NULL DEFAULT 0,
  -- A character, a world, a note or a session, which may since have been deleted.
  subject TEXT,
  picture TEXT REFERENCES picture
) STRICT;
