-- A picture that has a name, by which notes draw it. It is in a world's library; in none, it is in the campaign's.
CREATE TABLE library_picture (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  worldId INTEGER REFERENCES world ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- Where it was in the vault that it came from, as `a/b`: it tells namesakes apart.
  folder TEXT NOT NULL DEFAULT '',
  hash TEXT NOT NULL REFERENCES picture
) STRICT;
CREATE INDEX library_picture_world ON library_picture (worldId);
CREATE INDEX library_picture_hash ON library_picture (hash);

-- `x` and `y` are shares of the picture's width and height.
CREATE TABLE pin (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  pictureId INTEGER NOT NULL REFERENCES library_picture ON DELETE CASCADE,
  x REAL NOT NULL,
  y REAL NOT NULL,
  label TEXT NOT NULL DEFAULT '',
  -- As in a note: a kind, an id and the name of the day. Its target may since have been deleted.
  link TEXT,
  secret INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX pin_picture ON pin (pictureId);

-- The part of a picture that the players see, and whether the turn order stays beside it.
ALTER TABLE display ADD COLUMN framing TEXT;
ALTER TABLE display ADD COLUMN beside INTEGER NOT NULL DEFAULT 0;
