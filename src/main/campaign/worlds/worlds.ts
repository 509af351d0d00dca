import { worldColours, type Stay, type World } from '@shared/campaign/worlds';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { table } from '@main/storage/table';

export const worlds = table<World>('world', { json: ['skills'] });
export const stays = table<Stay>('stay', { json: ['carriedSkills'] });

/** There is always exactly one. */
export const currentStay = remembered((db): Stay => {
  const stay = stays.find(db, 'lastDay IS NULL');
  if (!stay) throw new Error('The campaign has no current stay');
  return stay;
});

export const currentWorld = remembered((db): World => worlds.get(db, currentStay(db).worldId));

/** With no stay yet, it is prepared and unseen. */
export function createWorld(db: Db, { name, game }: Pick<World, 'name' | 'game'>): World {
  const made = db.get<{ made: number }>('SELECT count(*) AS made FROM world')?.made ?? 0;
  return worlds.insert(db, { name, game, colour: worldColours[made % worldColours.length] });
}

/** Oldest first. Of those that begin on one day, the one that ends first. */
export function allStays(db: Db): Stay[] {
  return stays.where(db, 'true ORDER BY firstDay, lastDay IS NULL, lastDay, id');
}
