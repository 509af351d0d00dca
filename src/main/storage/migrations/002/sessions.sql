-- When a session that has been reopened had ended.
ALTER TABLE session ADD COLUMN closedAt TEXT;
-- What Paravent last drafted for its recap, so that the next draft can take that one's place.
ALTER TABLE session ADD COLUMN draft TEXT NOT NULL DEFAULT '';
-- When a line was written, and the entry that tells of it.
ALTER TABLE ledger_line ADD COLUMN at TEXT;
ALTER TABLE ledger_line ADD COLUMN entryId INTEGER REFERENCES entry ON DELETE SET NULL;
CREATE INDEX ledger_line_entry ON ledger_line (entryId);
CREATE INDEX entry_session_stay ON entry (sessionId, stayId);

-- An award or a purchase and its entry were written together: they pair off in order.
WITH said AS (
  SELECT entry.id, at, sessionId, characterId, coalesce(facts ->> 'currency', 'dream') AS currency,
    coalesce(facts ->> 'amount', -(facts ->> 'price')) AS amount,
    coalesce((facts ->> '$.skill.en') || ' ' || (facts ->> 'level'), '') AS bought
  FROM entry JOIN entry_subject ON entryId = entry.id WHERE facts ->> 'kind' IN ('award', 'purchase')
), told AS MATERIALIZED (
  SELECT *, row_number() OVER (PARTITION BY sessionId, characterId, currency, amount, bought ORDER BY id) AS place
  FROM said
), noted AS (
  SELECT id, sessionId, characterId, currency, amount, iif(kind = 'purchase', reason || ' ' || level, '') AS bought
  FROM ledger_line WHERE kind IN ('award', 'spending', 'purchase')
), written AS MATERIALIZED (
  SELECT *, row_number() OVER (PARTITION BY sessionId, characterId, currency, amount, bought ORDER BY id) AS place
  FROM noted
)
UPDATE ledger_line SET entryId = told.id, at = told.at
FROM written JOIN told USING (sessionId, characterId, currency, amount, bought, place)
WHERE written.id = ledger_line.id;

-- In format 1, a hop between sessions was written at the end of the one with the highest number, and in whichever
-- stay it left. Those entries go to the last session played before them.
CREATE TEMP TABLE stray AS
SELECT entry.id, coalesce(
  (SELECT id FROM session AS played WHERE played.endedAt <= entry.at ORDER BY day DESC, number DESC LIMIT 1),
  session.id
) AS sessionId
FROM session JOIN entry ON entry.sessionId = session.id WHERE entry.at > session.endedAt;

-- The last stay in which each session was played. Points given or spent after a closing hop are not play.
CREATE TEMP TABLE closing AS
SELECT id AS sessionId, coalesce(
  (SELECT stayId FROM entry WHERE sessionId = session.id AND id NOT IN (SELECT id FROM stray)
     AND facts ->> 'kind' NOT IN ('award', 'purchase') ORDER BY id DESC LIMIT 1),
  stayId,
  (SELECT id FROM stay WHERE firstDay <= session.day ORDER BY firstDay DESC LIMIT 1),
  (SELECT id FROM stay ORDER BY firstDay LIMIT 1)
) AS stayId FROM session;

UPDATE entry SET sessionId = closing.sessionId, stayId = closing.stayId
FROM stray JOIN closing USING (sessionId) WHERE stray.id = entry.id;

UPDATE entry SET stayId = closing.stayId FROM closing
WHERE closing.sessionId = entry.sessionId AND entry.stayId <> closing.stayId
  AND facts ->> 'kind' IN ('award', 'purchase')
  AND NOT EXISTS (
    SELECT 1 FROM entry AS play WHERE play.sessionId = entry.sessionId AND play.stayId = entry.stayId
      AND play.facts ->> 'kind' NOT IN ('award', 'purchase')
  );

-- A line is in one of its session's stays. Between sessions, it was put down to the highest number too.
UPDATE ledger_line SET sessionId = (
  SELECT id FROM session WHERE EXISTS (SELECT 1 FROM entry WHERE sessionId = session.id AND stayId = ledger_line.stayId)
  ORDER BY day DESC, number DESC LIMIT 1
)
WHERE entryId IS NULL
  AND NOT EXISTS (SELECT 1 FROM entry WHERE sessionId = ledger_line.sessionId AND stayId = ledger_line.stayId)
  AND EXISTS (
    SELECT 1 FROM session AS given JOIN session AS later ON later.day > given.day AND later.number < given.number
    JOIN entry ON entry.sessionId = later.id
    WHERE given.id = ledger_line.sessionId AND entry.stayId = ledger_line.stayId
  );
UPDATE ledger_line SET stayId = closing.stayId FROM closing
WHERE closing.sessionId = ledger_line.sessionId
  AND NOT EXISTS (SELECT 1 FROM entry WHERE sessionId = ledger_line.sessionId AND stayId = ledger_line.stayId);

UPDATE session SET stayId = closing.stayId FROM closing WHERE sessionId = session.id AND session.stayId IS NULL;

DROP TABLE stray;
DROP TABLE closing;
