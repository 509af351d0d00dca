-- The character whose player took the step, from their phone. Null for the GM's own.
ALTER TABLE undo_step ADD COLUMN player TEXT;

-- The GM has called for initiative, so the phones may ask for it although the fight has not begun.
ALTER TABLE fight ADD COLUMN initiativeAsked INTEGER NOT NULL DEFAULT 0;

-- A roll that the GM has asked of some of the party. It does not outlast its session.
CREATE TABLE ask (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  sessionId INTEGER NOT NULL REFERENCES session ON DELETE CASCADE,
  purpose TEXT NOT NULL DEFAULT '',
  secret INTEGER NOT NULL DEFAULT 0,
  -- For a task's next roll: the task, and how many rolls it had had.
  taskId INTEGER REFERENCES task ON DELETE CASCADE,
  taskRolls INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX ask_session ON ask (sessionId);
CREATE INDEX ask_task ON ask (taskId);

-- What is asked of one character.
CREATE TABLE ask_test (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  askId INTEGER NOT NULL REFERENCES ask ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  -- Its place among the tests of the task's roll.
  place INTEGER NOT NULL,
  request TEXT NOT NULL,
  -- Null until they answer. A task's answers wait here for one another.
  answer TEXT,
  rollId INTEGER REFERENCES roll ON DELETE SET NULL
) STRICT;
CREATE INDEX ask_test_ask ON ask_test (askId);
CREATE INDEX ask_test_character ON ask_test (characterId);
CREATE INDEX ask_test_roll ON ask_test (rollId);

-- Something that the players keep on their phones: a subject, as the display has one, or a bare picture.
CREATE TABLE handout (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Null when it is for all.
  characterId INTEGER REFERENCES character ON DELETE CASCADE,
  subject TEXT,
  picture TEXT REFERENCES picture
) STRICT;
CREATE INDEX handout_character ON handout (characterId);

-- A whisper is a line of the journal. Each phone looks for its own after every command.
CREATE INDEX entry_whisper ON entry (id) WHERE facts ->> 'kind' = 'whisper';
