-- What a faction, or a place, is after. GM only.
ALTER TABLE note ADD COLUMN want TEXT NOT NULL DEFAULT '';

-- Who is to be found at a place. Who belongs to a faction is read from `character.faction`.
CREATE TABLE presence (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  noteId INTEGER NOT NULL REFERENCES note ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  UNIQUE (noteId, characterId)
) STRICT;
CREATE INDEX presence_character ON presence (characterId);

-- "`from` owes `to`". An end is anything that can be linked, so no foreign key holds it: see `places/upkeep.ts`.
CREATE TABLE relation (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fromKind TEXT NOT NULL,
  fromId INTEGER NOT NULL,
  toKind TEXT NOT NULL,
  toId INTEGER NOT NULL,
  words TEXT NOT NULL,
  secret INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX relation_from ON relation (fromId, fromKind);
CREATE INDEX relation_to ON relation (toId, toKind);

-- A task may be prepared for one world, or be the clock of a place or a faction.
ALTER TABLE task ADD COLUMN worldId INTEGER REFERENCES world ON DELETE CASCADE;
ALTER TABLE task ADD COLUMN noteId INTEGER REFERENCES note ON DELETE CASCADE;
-- The last session after which the GM said whether that clock had moved.
ALTER TABLE task ADD COLUMN askedAfter INTEGER REFERENCES session ON DELETE SET NULL;
CREATE INDEX task_world ON task (worldId);
CREATE INDEX task_note ON task (noteId);
CREATE INDEX task_asked ON task (askedAfter);

-- What the Table has asked during a stay, and the GM has answered. `subjectId` is a clock's or a loose end's.
CREATE TABLE reminder (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  stayId INTEGER NOT NULL REFERENCES stay ON DELETE CASCADE,
  about TEXT NOT NULL,
  subjectId INTEGER NOT NULL DEFAULT 0,
  UNIQUE (stayId, about, subjectId)
) STRICT;
