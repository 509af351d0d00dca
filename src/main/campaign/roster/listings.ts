import type { Character } from '@shared/characters';
import { answersTo, type Listing, type RosterGroup, type RosterMember } from '@shared/roster';
import type { Db } from '@main/storage/db';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { lastSeenColumn } from './appearances';
import { characters, states } from './characters';
import { summaryOf } from './views';

const amongIds = 'IN (SELECT value FROM json_each(?))';

function membersOf(db: Db, ids: number[]): Map<number, RosterMember> {
  const list = JSON.stringify(ids);
  const { game } = currentWorld(db);
  const rules = rulebookOf(db);
  const held = Map.groupBy(
    states.where(db, `characterId ${amongIds} ORDER BY id`, list),
    (state) => state.characterId,
  );
  const seen = db.all<Pick<RosterMember, 'id' | 'lastSeen'>>(
    `SELECT id, ${lastSeenColumn} FROM character WHERE id ${amongIds}`,
    list,
  );
  const lastSeen = new Map(seen.map((row) => [row.id, row.lastSeen]));
  const fighting = db.all<{ copyOf: string | null }>(
    'SELECT copyOf FROM combatant WHERE fightId = (SELECT id FROM fight WHERE onTable)',
  );
  return new Map(
    characters.where(db, `id ${amongIds}`, list).map((character) => [
      character.id,
      {
        ...summaryOf(character, held.get(character.id) ?? [], game, rules),
        secret: character.secrets.trim().slice(0, 80),
        lastSeen: lastSeen.get(character.id) ?? null,
        copies: fighting.filter(({ copyOf }) => copyOf === character.name).length,
      },
    ]),
  );
}

const places: RosterGroup['place'][] = ['party', 'pinned', 'world', 'elsewhere'];

type Candidate = Pick<Character, 'id' | 'name' | 'role' | 'faction'> &
  Pick<RosterGroup, 'place'> & { tags: string };

interface Asked {
  filter: string;
  /** The most that a group lists. */
  limit: number;
  /** Listed wherever they are from, and past the limit: their row is open. */
  keepId?: number;
}

/**
 * The party comes in the order it was made. The others start with those in the fight, then go from the
 * last seen to those not yet met, and end with the templates and the dead.
 */
export function tableRoster(db: Db, { filter, limit, keepId = 0 }: Asked): RosterGroup[] {
  const candidates = db
    .all<Candidate>(
      `WITH fighter AS (
         SELECT characterId, copyOf FROM combatant WHERE fightId = (SELECT id FROM fight WHERE onTable)
       )
       SELECT id, name, role, faction, tags, ${lastSeenColumn},
         id IN (SELECT characterId FROM fighter)
           OR name IN (SELECT copyOf FROM fighter WHERE copyOf IS NOT NULL) AS fighting,
         CASE WHEN kind = 'player' THEN 'party' WHEN pinned THEN 'pinned'
           WHEN coalesce(worldId = ?, true) THEN 'world' ELSE 'elsewhere' END AS place
       FROM character
       WHERE kind <> 'extra' AND NOT archived AND (? <> '' OR place <> 'elsewhere' OR id = ?)
       ORDER BY dead, iif(kind = 'player', id, 0), fighting DESC, kind = 'template', lastSeen DESC, id DESC`,
      currentWorld(db).id,
      filter,
      keepId,
    )
    .filter((row) => !filter || answersTo({ ...row, tags: JSON.parse(row.tags) as string[] }, filter));
  const groups = places.map((place) => {
    const all = candidates.filter((row) => row.place === place).map(({ id }) => id);
    return { place, count: all.length, ids: all.filter((id, index) => index < limit || id === keepId) };
  });
  const members = membersOf(
    db,
    groups.flatMap(({ ids }) => ids),
  );
  return groups
    .filter(({ count }) => count > 0)
    .map(({ ids, ...group }) => ({ ...group, members: ids.flatMap((id) => members.get(id) ?? []) }));
}

type Flag = 'pinned' | 'dead' | 'archived';

export function listCharacters(db: Db): Listing[] {
  return db
    .all<Omit<Listing, Flag | 'tags'> & Record<Flag, number> & { tags: string }>(
      `SELECT id, kind, name, portrait, worldId, role, faction, attitude, tags, pinned, dead, archived,
         ${lastSeenColumn}
       FROM character WHERE kind <> 'extra' ORDER BY id`,
    )
    .map((row) => ({
      ...row,
      tags: JSON.parse(row.tags) as string[],
      pinned: row.pinned === 1,
      dead: row.dead === 1,
      archived: row.archived === 1,
    }));
}
