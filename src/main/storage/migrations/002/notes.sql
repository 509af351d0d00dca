-- Notes nest. Those with one parent go by position, then by title.
ALTER TABLE note ADD COLUMN parentId INTEGER REFERENCES note ON DELETE CASCADE;
ALTER TABLE note ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
CREATE INDEX note_parent ON note (parentId);

-- A plan, a place and a faction are notes.
ALTER TABLE note ADD COLUMN kind TEXT NOT NULL DEFAULT 'note';
CREATE INDEX note_kind ON note (kind, worldId);

-- Part of the search index. `role` says whether the words are a thing's name, or a note's alias, tag or link by name.
CREATE TABLE search_name (
  kind TEXT NOT NULL,
  sourceId INTEGER NOT NULL,
  role TEXT NOT NULL,
  key TEXT NOT NULL,
  words TEXT NOT NULL,
  PRIMARY KEY (role, key, kind, sourceId),
  UNIQUE (kind, sourceId, role, key)
) STRICT, WITHOUT ROWID;
