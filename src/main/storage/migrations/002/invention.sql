-- A world being invented, until it is kept or discarded. `worldId` is the world whose gaps it fills.
CREATE TABLE invention (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  worldId INTEGER REFERENCES world ON DELETE CASCADE,
  game TEXT NOT NULL,
  lang TEXT NOT NULL,
  kits TEXT NOT NULL,
  pieces TEXT NOT NULL
) STRICT;
CREATE INDEX invention_world ON invention (worldId);
