import type { Character } from '@shared/campaign/characters';
import type { Note } from '@shared/campaign/notes';
import { nameKey } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { isUnvisited } from '../visibility/places';
import { currentStay } from '../worlds/worlds';

type Faction = Pick<Note, 'id' | 'title' | 'worldId'>;
type Member = Pick<Character, 'id' | 'kind' | 'faction' | 'worldId'>;

/** Oldest first. */
export function allFactions(db: Db): Faction[] {
  return db.all("SELECT id, title, worldId FROM note WHERE kind = 'faction' ORDER BY id");
}

/**
 * The page that someone's `faction` leads to: the one of that name in their world, or else on no world. For a traveller,
 * their world is the current one, and failing both it is any that they may have come from.
 */
export function factionOf(
  db: Db,
  { faction, worldId }: Pick<Member, 'faction' | 'worldId'>,
  among = allFactions(db),
): Faction | undefined {
  const key = nameKey(faction);
  const named = key ? among.filter(({ title }) => nameKey(title) === key) : [];
  if (named.length === 0) return undefined;
  const home = worldId ?? currentStay(db).worldId;
  return (
    named.find((page) => page.worldId === home) ??
    named.find((page) => page.worldId === null) ??
    named.find((page) => worldId === null && !isUnvisited(db, page.worldId))
  );
}

/** Templates and the extras of fights too. */
export function membersOf(db: Db, factionId: number, among = allFactions(db)): Member[] {
  const key = nameKey(among.find(({ id }) => id === factionId)?.title ?? '');
  const spellings = db
    .all<{ faction: string }>("SELECT DISTINCT faction FROM character WHERE faction <> ''")
    .flatMap(({ faction }) => (nameKey(faction) === key ? faction : []));
  const namesakes = among.filter(({ title }) => nameKey(title) === key);
  return db
    .all<Member>(
      'SELECT id, kind, faction, worldId FROM character WHERE faction IN (SELECT value FROM json_each(?)) ORDER BY id',
      JSON.stringify(spellings),
    )
    .filter((member) => factionOf(db, member, namesakes)?.id === factionId);
}
