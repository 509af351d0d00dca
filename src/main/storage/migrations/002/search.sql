-- The file keeps the index, but no longer says what goes into it, nor how letters are folded.
DROP TRIGGER search_character_sheets;
DROP TRIGGER search_character_insert;
DROP TRIGGER search_character_update;
DROP TRIGGER search_character_delete;
DROP TRIGGER search_note_insert;
DROP TRIGGER search_note_update;
DROP TRIGGER search_note_delete;
DROP TRIGGER search_world_insert;
DROP TRIGGER search_world_update;
DROP TRIGGER search_world_delete;
DROP TRIGGER search_stay_insert;
DROP TRIGGER search_stay_update;
DROP TRIGGER search_stay_delete;
DROP TRIGGER search_loose_end_insert;
DROP TRIGGER search_loose_end_update;
DROP TRIGGER search_loose_end_delete;
DROP TRIGGER search_session_insert;
DROP TRIGGER search_session_update;
DROP TRIGGER search_session_delete;
DROP TRIGGER search_task_insert;
DROP TRIGGER search_task_update;
DROP TRIGGER search_task_delete;
DROP TRIGGER search_fight_insert;
DROP TRIGGER search_fight_update;
DROP TRIGGER search_fight_delete;
DROP TRIGGER search_entry_insert;
DROP TRIGGER search_entry_update;
DROP TRIGGER search_entry_delete;
DROP VIEW search_refresh;
DROP VIEW search_source;
DROP VIEW search_entry;
DROP TABLE search;
DROP TABLE search_journal;

-- Words arrive folded and parted by spaces. Its rowid is that of `search_row`; `links` names what a text links to.
CREATE VIRTUAL TABLE search USING fts5 (
  name, body, links, content = '', contentless_delete = 1, prefix = '1 2 3', tokenize = 'ascii'
);

-- The journal has an index of its own, by entry id: it is far longer, and is read newest first, unranked.
CREATE VIRTUAL TABLE search_journal USING fts5 (
  body, content = '', contentless_delete = 1, detail = none, prefix = '1 2 3', tokenize = 'ascii'
);

-- A digest of how the index was made. With another, or none, it is made again.
CREATE TABLE search_recipe (digest TEXT NOT NULL) STRICT;
