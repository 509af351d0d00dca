import type { Character } from '@shared/campaign/characters';
import { answersTo, type Listing, type RosterGroup, type RosterMember } from '@shared/campaign/roster';
import { matches, wordsOf } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { lastSeenColumn } from './appearances';
import { withStates } from './characters';
import { summaryOf, viewOf } from './views';

const places: RosterGroup['place'][] = ['scene', 'party', 'pinned', 'world', 'elsewhere'];

const cueLength = 200;

/** Each by an index: with no filter, those of other worlds are not even read. */
const atHand = `SELECT id FROM character WHERE kind = 'player' UNION ALL SELECT id FROM character WHERE pinned
  UNION ALL SELECT id FROM character WHERE worldId IS NULL OR worldId = ? UNION ALL SELECT value FROM json_each(?)`;

type Candidate = Pick<Character, 'id' | 'name' | 'role' | 'faction'> &
  Pick<RosterMember, 'lastSeen' | 'copies'> &
  Pick<RosterGroup, 'place'> & { tags: string };

function memberOf(db: Db, { id, lastSeen, copies }: Candidate, first: boolean): RosterMember {
  const { character, states } = withStates(db, id);
  const [{ game }, rules] = [currentWorld(db), rulebookOf(db)];
  const { tracks, ...summary } = summaryOf(character, states, game, rules);
  return {
    ...summary,
    health: tracks[0] ?? null,
    playedBy: character.playedBy,
    want: character.want.trim().slice(0, cueLength),
    secret: character.secrets.trim().slice(0, cueLength),
    lastSeen,
    copies,
    whole: first ? viewOf(character, states, game, rules) : null,
  };
}

interface Asked {
  filter: string;
  /** The most that a group lists. */
  limit: number;
  /** Listed wherever they are from, and past the limit: their row is open. */
  keepId?: number;
}

/**
 * The party comes in the order it was made. The others start with those in the fight, then go from the
 * last seen to those not yet met, and end with the templates and the dead. Those of the `scene` are listed first, in its order.
 */
export function tableRoster(db: Db, { filter, limit, keepId = 0 }: Asked, scene: number[]): RosterGroup[] {
  const candidates = db
    .all<Candidate>(
      `WITH fighter AS (
         SELECT characterId, copyOf FROM combatant WHERE fightId = (SELECT id FROM fight WHERE onTable)
       )
       SELECT id, name, role, faction, tags, ${lastSeenColumn},
         (SELECT count(*) FROM fighter WHERE copyOf = character.name) AS copies,
         CASE WHEN kind = 'player' THEN 'party' WHEN id IN (SELECT value FROM json_each(?)) THEN 'scene'
           WHEN pinned THEN 'pinned'
           WHEN coalesce(worldId = ?, true) THEN 'world' ELSE 'elsewhere' END AS place
       FROM character
       WHERE kind <> 'extra' AND NOT archived AND (${filter ? 'true OR' : ''} id IN (${atHand}))
       ORDER BY dead, iif(kind = 'player', id, 0), copies > 0 OR id IN (SELECT characterId FROM fighter) DESC,
         kind = 'template', lastSeen DESC, id DESC`,
      JSON.stringify(scene),
      currentWorld(db).id,
      currentWorld(db).id,
      JSON.stringify([...scene, keepId]),
    )
    .filter((row) => !filter || answersTo({ ...row, tags: JSON.parse(row.tags) as string[] }, filter));
  const first = places.flatMap((place) => candidates.find((row) => row.place === place) ?? [])[0];
  return places.flatMap((place) => {
    const all = candidates.filter((row) => row.place === place);
    if (place === 'scene') all.sort((a, b) => scene.indexOf(a.id) - scene.indexOf(b.id));
    const listed = all.filter(({ id }, index) => index < limit || id === keepId);
    return all.length > 0
      ? { place, count: all.length, members: listed.map((row) => memberOf(db, row, row === first)) }
      : [];
  });
}

type Flag = 'pinned' | 'dead' | 'archived';

export function listCharacters(db: Db): Listing[] {
  return db
    .all<Omit<Listing, Flag | 'tags'> & Record<Flag, number> & { tags: string }>(
      `SELECT id, kind, name, portrait, colour, worldId, role, faction, attitude, tags, pinned, dead, archived,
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

const archivedOffered = 3;

/** Those in the archive whom a typed name may mean. `same` is for that very name, which comes first. */
export function archivedNamed(db: Db, typed: string): { id: number; name: string; same: boolean }[] {
  const key = wordsOf(typed).join(' ');
  return db
    .all<{ id: number; name: string }>(
      "SELECT id, name FROM character WHERE archived AND kind <> 'extra' ORDER BY id DESC",
    )
    .filter(({ name }) => key && matches(name, typed))
    .map((found) => ({ ...found, same: wordsOf(found.name).join(' ') === key }))
    .sort((a, b) => Number(b.same) - Number(a.same))
    .slice(0, archivedOffered);
}
