-- The plural name of a world's main coin. Empty until the GM names it.
ALTER TABLE world ADD COLUMN money TEXT NOT NULL DEFAULT '';

-- What the party holds in common: each row is a line of one of a sheet's lists.
CREATE TABLE party_item (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game TEXT NOT NULL,
  list TEXT NOT NULL,
  item TEXT NOT NULL,
  -- The world where it waits for their return.
  leftIn INTEGER REFERENCES world ON DELETE CASCADE
) STRICT;
CREATE INDEX party_item_left ON party_item (leftIn);
