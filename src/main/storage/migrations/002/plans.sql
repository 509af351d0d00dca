-- What a note of the kind `plan` cannot say in its text. One that was never dated, chosen or played may have no row.
CREATE TABLE plan (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  noteId INTEGER NOT NULL UNIQUE REFERENCES note ON DELETE CASCADE,
  day TEXT,
  -- 'table' or 'aside', once the GM has chosen.
  place TEXT,
  publicTitles INTEGER NOT NULL DEFAULT 0,
  -- The recap and the loose ends that Paravent wrote at its top, so that later ones can take their place.
  opening TEXT,
  -- Of what Paravent writes in it, and carries from it.
  lang TEXT NOT NULL DEFAULT 'en',
  -- The world whose secrets it was given.
  drawnFrom INTEGER REFERENCES world ON DELETE SET NULL,
  -- The session that it was played in, and when it last was. It is over when that session is.
  sessionId INTEGER REFERENCES session ON DELETE SET NULL,
  at TEXT,
  -- The plan that took what it left unused. Once that one has been played too, this one is settled.
  nextId INTEGER REFERENCES plan ON DELETE SET NULL,
  settled INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX plan_session ON plan (sessionId);
CREATE INDEX plan_next ON plan (nextId);
CREATE INDEX plan_drawn ON plan (drawnFrom);

-- What became of a scene or a secret. It is found again in the text by its place and its words at the last act of play.
CREATE TABLE plan_mark (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  planId INTEGER NOT NULL REFERENCES plan ON DELETE CASCADE,
  kind TEXT NOT NULL,
  -- Null while it is cut out of the text.
  position INTEGER,
  title TEXT NOT NULL,
  words TEXT NOT NULL,
  state TEXT,
  -- The time spent in a scene, less the visit that began at `enteredAt`.
  seconds INTEGER NOT NULL DEFAULT 0,
  enteredAt TEXT,
  entryId INTEGER REFERENCES entry ON DELETE SET NULL,
  -- A scene that has headed the journal more than once.
  returned INTEGER NOT NULL DEFAULT 0,
  -- Its Markdown, as the next plan was given it.
  carried TEXT
) STRICT;
CREATE INDEX plan_mark_plan ON plan_mark (planId);
CREATE INDEX plan_mark_entry ON plan_mark (entryId);

CREATE INDEX entry_learned ON entry (id) WHERE facts LIKE '%"kind":"learned"%';
