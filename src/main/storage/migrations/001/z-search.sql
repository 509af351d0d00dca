-- Named so as to run last: its triggers need every other table.
-- The index is outside undo. Triggers keep it in step with whatever changes a row: a command, an undo, a
-- cascade or an import. The tokenizer folds case and accents but not ligatures, hence the `replace`s.

-- What can be found, and the route that leads to it.
CREATE VIEW search_source (kind, id, name, body, place) AS
SELECT 'character', id, name,
  concat_ws(char(10), role, faction, mannerism, want, description, secrets, notes,
    (SELECT group_concat(value, ', ') FROM json_each(tags)),
    (SELECT group_concat(atom, char(10)) FROM json_tree(sheets)
     WHERE key IN ('name', 'text', 'casting', 'drive', 'background', 'oddity', 'perks'))),
  'characters/' || id
FROM character WHERE kind <> 'extra'
UNION ALL SELECT 'note', id, title, text, 'notes/' || id FROM note
UNION ALL SELECT 'world', id, name,
  concat_ws(char(10), genre, premise, secrets,
    (SELECT group_concat(DISTINCT atom) FROM json_tree(skills) WHERE key IN ('en', 'fr'))),
  'worlds/' || id
FROM world
UNION ALL SELECT 'stay', id, '', epilogue, 'worlds/stay/' || id FROM stay
UNION ALL SELECT 'loose_end', id, '', text, 'worlds/stay/' || stayId FROM loose_end
UNION ALL SELECT 'session', id, concat_ws(' · ', number, nullif(title, '')), recap, 'sessions/' || id FROM session
UNION ALL SELECT 'task', id, name,
  concat_ws(char(10), notes, (SELECT group_concat(atom, char(10)) FROM json_tree(clues) WHERE type = 'text')),
  coalesce('sessions/' || sessionId, 'table')
FROM task
UNION ALL SELECT 'fight', id, name, '', coalesce(iif(status IN ('ended', 'leftBehind'), 'worlds/stay/' || stayId, NULL), 'table')
FROM fight;

CREATE TABLE search_row (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  sourceId INTEGER NOT NULL,
  UNIQUE (kind, sourceId)
) STRICT;

-- Its rowid is that of `search_row`.
CREATE VIRTUAL TABLE search USING fts5 (
  name, body, content = '', contentless_delete = 1, prefix = '1 2 3', tokenize = 'unicode61 remove_diacritics 2'
);

-- A procedure: inserting a kind and an id here indexes that row afresh, or drops it if it is gone.
CREATE VIEW search_refresh (kind, id) AS SELECT NULL, NULL;
CREATE TRIGGER search_refresh_row INSTEAD OF INSERT ON search_refresh BEGIN
  DELETE FROM search WHERE rowid = (SELECT id FROM search_row WHERE kind = NEW.kind AND sourceId = NEW.id);
  INSERT INTO search_row (kind, sourceId) VALUES (NEW.kind, NEW.id) ON CONFLICT DO NOTHING;
  INSERT INTO search (rowid, name, body)
  SELECT (SELECT id FROM search_row WHERE kind = NEW.kind AND sourceId = NEW.id),
    replace(replace(replace(replace(name, 'œ', 'oe'), 'Œ', 'oe'), 'æ', 'ae'), 'Æ', 'ae'),
    -- An `@` link is found by its name, not by the kind of its target.
    replace(replace(replace(
      replace(replace(replace(replace(body, 'œ', 'oe'), 'Œ', 'oe'), 'æ', 'ae'), 'Æ', 'ae'),
      '](character:', ' '), '](world:', ' '), '](note:', ' ')
  FROM search_source WHERE kind = NEW.kind AND id = NEW.id;
END;

CREATE TRIGGER search_character_insert AFTER INSERT ON character
BEGIN INSERT INTO search_refresh VALUES ('character', NEW.id); END;
CREATE TRIGGER search_character_update
AFTER UPDATE OF kind, name, role, faction, mannerism, want, description, secrets, notes, tags ON character
BEGIN INSERT INTO search_refresh VALUES ('character', NEW.id); END;
-- The commonest change to a sheet is a wound, which adds no word.
CREATE TRIGGER search_character_sheets AFTER UPDATE OF sheets ON character
WHEN json_remove(OLD.sheets, '$.sum.wounds', '$.sigil.wounds') <> json_remove(NEW.sheets, '$.sum.wounds', '$.sigil.wounds')
BEGIN INSERT INTO search_refresh VALUES ('character', NEW.id); END;
CREATE TRIGGER search_character_delete AFTER DELETE ON character
BEGIN INSERT INTO search_refresh VALUES ('character', OLD.id); END;

CREATE TRIGGER search_note_insert AFTER INSERT ON note
BEGIN INSERT INTO search_refresh VALUES ('note', NEW.id); END;
CREATE TRIGGER search_note_update AFTER UPDATE ON note
BEGIN INSERT INTO search_refresh VALUES ('note', NEW.id); END;
CREATE TRIGGER search_note_delete AFTER DELETE ON note
BEGIN INSERT INTO search_refresh VALUES ('note', OLD.id); END;

CREATE TRIGGER search_world_insert AFTER INSERT ON world
BEGIN INSERT INTO search_refresh VALUES ('world', NEW.id); END;
CREATE TRIGGER search_world_update AFTER UPDATE ON world
BEGIN INSERT INTO search_refresh VALUES ('world', NEW.id); END;
CREATE TRIGGER search_world_delete AFTER DELETE ON world
BEGIN INSERT INTO search_refresh VALUES ('world', OLD.id); END;

CREATE TRIGGER search_stay_insert AFTER INSERT ON stay
BEGIN INSERT INTO search_refresh VALUES ('stay', NEW.id); END;
CREATE TRIGGER search_stay_update AFTER UPDATE OF epilogue ON stay
BEGIN INSERT INTO search_refresh VALUES ('stay', NEW.id); END;
CREATE TRIGGER search_stay_delete AFTER DELETE ON stay
BEGIN INSERT INTO search_refresh VALUES ('stay', OLD.id); END;

CREATE TRIGGER search_loose_end_insert AFTER INSERT ON loose_end
BEGIN INSERT INTO search_refresh VALUES ('loose_end', NEW.id); END;
CREATE TRIGGER search_loose_end_update AFTER UPDATE ON loose_end
BEGIN INSERT INTO search_refresh VALUES ('loose_end', NEW.id); END;
CREATE TRIGGER search_loose_end_delete AFTER DELETE ON loose_end
BEGIN INSERT INTO search_refresh VALUES ('loose_end', OLD.id); END;

CREATE TRIGGER search_session_insert AFTER INSERT ON session
BEGIN INSERT INTO search_refresh VALUES ('session', NEW.id); END;
CREATE TRIGGER search_session_update AFTER UPDATE OF number, title, recap ON session
BEGIN INSERT INTO search_refresh VALUES ('session', NEW.id); END;
CREATE TRIGGER search_session_delete AFTER DELETE ON session
BEGIN INSERT INTO search_refresh VALUES ('session', OLD.id); END;

CREATE TRIGGER search_task_insert AFTER INSERT ON task
BEGIN INSERT INTO search_refresh VALUES ('task', NEW.id); END;
CREATE TRIGGER search_task_update AFTER UPDATE OF name, notes, clues ON task
BEGIN INSERT INTO search_refresh VALUES ('task', NEW.id); END;
CREATE TRIGGER search_task_delete AFTER DELETE ON task
BEGIN INSERT INTO search_refresh VALUES ('task', OLD.id); END;

CREATE TRIGGER search_fight_insert AFTER INSERT ON fight
BEGIN INSERT INTO search_refresh VALUES ('fight', NEW.id); END;
CREATE TRIGGER search_fight_update AFTER UPDATE OF name ON fight
BEGIN INSERT INTO search_refresh VALUES ('fight', NEW.id); END;
CREATE TRIGGER search_fight_delete AFTER DELETE ON fight
BEGIN INSERT INTO search_refresh VALUES ('fight', OLD.id); END;

-- The journal has an index of its own, by entry id: it is far longer, and is read newest first, unranked.
CREATE VIRTUAL TABLE search_journal USING fts5 (
  body, content = '', contentless_delete = 1, detail = none, prefix = '1 2 3',
  tokenize = 'unicode61 remove_diacritics 2'
);

-- Every name and sentence in an entry's facts, without the tags that tell facts apart.
CREATE VIEW search_entry (id, body) AS
SELECT id, (
  SELECT replace(replace(replace(replace(group_concat(atom, ' '), 'œ', 'oe'), 'Œ', 'oe'), 'æ', 'ae'), 'Æ', 'ae')
  FROM json_tree(facts)
  WHERE type = 'text'
    AND key NOT IN ('about', 'kind', 'id', 'game', 'edge', 'style', 'tone', 'turned', 'status', 'currency')
) FROM entry;

CREATE TRIGGER search_entry_insert AFTER INSERT ON entry BEGIN
  INSERT INTO search_journal (rowid, body) SELECT id, body FROM search_entry WHERE id = NEW.id;
END;
CREATE TRIGGER search_entry_update AFTER UPDATE OF facts ON entry BEGIN
  UPDATE search_journal SET body = (SELECT body FROM search_entry WHERE id = NEW.id) WHERE rowid = NEW.id;
END;
CREATE TRIGGER search_entry_delete AFTER DELETE ON entry BEGIN
  DELETE FROM search_journal WHERE rowid = OLD.id;
END;
