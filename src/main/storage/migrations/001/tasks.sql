-- Progress is not stored: it is counted from the task's standing rolls and its adjustments.
CREATE TABLE task (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  secret INTEGER NOT NULL DEFAULT 0,
  goal INTEGER NOT NULL,
  threshold INTEGER NOT NULL,
  tests TEXT NOT NULL,
  sides TEXT NOT NULL,
  clues TEXT NOT NULL,
  notes TEXT NOT NULL DEFAULT '',
  status TEXT NOT NULL DEFAULT 'prepared',
  -- The GM ended it, whatever its count says.
  decided INTEGER NOT NULL DEFAULT 0,
  putAway INTEGER NOT NULL DEFAULT 0,
  -- The stay in which it began, and the session in which it ended.
  stayId INTEGER REFERENCES stay ON DELETE SET NULL,
  sessionId INTEGER REFERENCES session ON DELETE SET NULL
) STRICT;
CREATE INDEX task_status ON task (status);
CREATE INDEX task_stay ON task (stayId);
CREATE INDEX task_session ON task (sessionId);

CREATE TABLE task_adjustment (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  taskId INTEGER NOT NULL REFERENCES task ON DELETE CASCADE,
  -- Its place among the rolls: the highest id that they had then, or 0.
  afterRoll INTEGER NOT NULL,
  what TEXT NOT NULL,
  amount INTEGER NOT NULL,
  reason TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX task_adjustment_task ON task_adjustment (taskId);

-- What the journal says of a task. A milestone names a claim that a correction can make untrue.
CREATE TABLE task_entry (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  taskId INTEGER NOT NULL REFERENCES task ON DELETE CASCADE,
  entryId INTEGER REFERENCES entry ON DELETE SET NULL,
  milestone TEXT
) STRICT;
CREATE INDEX task_entry_task ON task_entry (taskId);
CREATE INDEX task_entry_entry ON task_entry (entryId);
