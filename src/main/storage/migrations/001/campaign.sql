CREATE TABLE campaign (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id = 1),
  name TEXT NOT NULL,
  rules TEXT NOT NULL
) STRICT;

-- One gesture of the GM. `changes` holds each row that it touched, before and after.
CREATE TABLE undo_step (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  at TEXT NOT NULL,
  label TEXT NOT NULL,
  subject TEXT NOT NULL,
  mergeKey TEXT,
  undone INTEGER NOT NULL DEFAULT 0,
  changes TEXT NOT NULL
) STRICT;
CREATE INDEX undo_step_undone ON undo_step (undone, id);

-- Immutable and keyed by content, so that undo never has to copy one.
CREATE TABLE picture (
  hash TEXT PRIMARY KEY,
  mime TEXT NOT NULL,
  bytes BLOB NOT NULL
) STRICT;

-- One row for each time the file was opened and changed. See revision.ts.
CREATE TABLE revision (
  id INTEGER PRIMARY KEY,
  writer TEXT NOT NULL UNIQUE,
  commits INTEGER NOT NULL
) STRICT;
