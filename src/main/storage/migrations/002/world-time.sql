-- A world has no row until the GM starts counting its time.
CREATE TABLE world_time (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  worldId INTEGER NOT NULL UNIQUE REFERENCES world ON DELETE CASCADE,
  -- In minutes from the first day's midnight: when time was last moved by hand, or by a rest.
  since INTEGER NOT NULL,
  -- The hours that each has worked since then, side by side.
  worked TEXT NOT NULL DEFAULT '[]'
) STRICT;
