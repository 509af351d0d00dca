CREATE TABLE fight (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  game TEXT NOT NULL,
  worldId INTEGER NOT NULL REFERENCES world ON DELETE CASCADE,
  stayId INTEGER REFERENCES stay ON DELETE SET NULL,
  status TEXT NOT NULL DEFAULT 'prepared',
  onTable INTEGER NOT NULL DEFAULT 0,
  orderOnly INTEGER NOT NULL DEFAULT 0,
  round INTEGER NOT NULL DEFAULT 0,
  phase TEXT NOT NULL DEFAULT 'turns',
  activeId INTEGER REFERENCES combatant ON DELETE SET NULL
) STRICT;
CREATE UNIQUE INDEX fight_on_table ON fight (onTable) WHERE onTable;
CREATE INDEX fight_world ON fight (worldId);
CREATE INDEX fight_stay ON fight (stayId);
CREATE INDEX fight_active ON fight (activeId);

CREATE TABLE combatant (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fightId INTEGER NOT NULL REFERENCES fight ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  copyOf TEXT,
  side TEXT NOT NULL,
  footing TEXT NOT NULL DEFAULT 'ready',
  hidden INTEGER NOT NULL DEFAULT 0,
  initiative TEXT,
  rank INTEGER NOT NULL,
  acted INTEGER NOT NULL DEFAULT 0,
  declared INTEGER NOT NULL DEFAULT 0,
  declaration TEXT,
  defenceUsed INTEGER NOT NULL DEFAULT 0,
  actions INTEGER NOT NULL DEFAULT 0,
  UNIQUE (fightId, characterId)
) STRICT;
CREATE INDEX combatant_character ON combatant (characterId);

-- An attack, from its first die to the damage that it applied.
CREATE TABLE exchange (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  attackerId INTEGER NOT NULL REFERENCES combatant ON DELETE CASCADE,
  -- An attack stays made when its victim is taken out.
  targetId INTEGER REFERENCES combatant ON DELETE SET NULL,
  round INTEGER NOT NULL,
  progress TEXT NOT NULL,
  -- Null until it is settled.
  blow TEXT
) STRICT;
CREATE INDEX exchange_attacker ON exchange (attackerId, round);
CREATE INDEX exchange_target ON exchange (targetId);

-- What one step of the turn order changed, so that Back can return it and leave the damage.
CREATE TABLE turn_mark (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fightId INTEGER NOT NULL REFERENCES fight ON DELETE CASCADE,
  before TEXT NOT NULL
) STRICT;
CREATE INDEX turn_mark_fight ON turn_mark (fightId);
