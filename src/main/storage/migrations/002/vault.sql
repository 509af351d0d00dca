-- The file that a note was imported from, so that importing it again makes no twin.
CREATE TABLE note_origin (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  noteId INTEGER NOT NULL UNIQUE REFERENCES note ON DELETE CASCADE,
  -- The name of the folder that was imported, and the note's place in it, without an extension.
  vault TEXT NOT NULL,
  path TEXT NOT NULL,
  -- Of the text that it was given. If the note's differs it was edited here, and if the file's does, there.
  digest TEXT NOT NULL
) STRICT;

-- The same, for a picture. `digest` is the start of its hash, which keeps no picture from being reclaimed.
CREATE TABLE picture_origin (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  pictureId INTEGER NOT NULL UNIQUE REFERENCES library_picture ON DELETE CASCADE,
  vault TEXT NOT NULL,
  path TEXT NOT NULL,
  digest TEXT NOT NULL
) STRICT;
