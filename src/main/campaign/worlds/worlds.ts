import type { Stay, World } from '@shared/worlds';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';

export const worlds = table<World>('world', { json: ['skills'] });
export const stays = table<Stay>('stay');

/** There is always exactly one. */
export function currentStay(db: Db): Stay {
  const stay = stays.find(db, 'lastDay IS NULL');
  if (!stay) throw new Error('The campaign has no current stay');
  return stay;
}

export function currentWorld(db: Db): World {
  return worlds.get(db, currentStay(db).worldId);
}
