-- The person who plays a player character, and the colour that tells them from the rest of the party.
ALTER TABLE character ADD COLUMN playedBy TEXT NOT NULL DEFAULT '';
ALTER TABLE character ADD COLUMN colour TEXT;

UPDATE character
SET colour = json_array('blue', 'red', 'green', 'pink', 'teal', 'orange', 'lime', 'grey') ->> (place % 8)
FROM (
  SELECT id AS playerId, row_number() OVER (ORDER BY archived OR dead, id) - 1 AS place
  FROM character WHERE kind = 'player'
)
WHERE id = playerId;
