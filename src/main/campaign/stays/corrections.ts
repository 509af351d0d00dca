import type { Stay, World } from '@shared/campaign/worlds';
import type { Db } from '@main/storage/db';
import { allStays, stays, worlds } from '../worlds/worlds';

export function neighboursOf(db: Db, { id }: Stay): [previous: Stay | undefined, next: Stay | undefined] {
  const route = allStays(db);
  const place = route.findIndex((stay) => stay.id === id);
  return [route[place - 1], route[place + 1]];
}

function renameInHops(db: Db, stayId: number, side: 'from' | 'to', old: string, name: string): void {
  db.run(
    `UPDATE entry SET facts = json_set(facts, '$.${side}', ?)
     WHERE stayId = ? AND facts ->> 'kind' = 'hop' AND facts ->> '${side}' = ?`,
    name,
    stayId,
    old,
  );
}

/** Its fights and its loose ends go with it, and the hops into it and out of it are told anew. */
export function moveToWorld(db: Db, stay: Stay, world: World): Stay {
  const old = worlds.get(db, stay.worldId).name;
  const [previous] = neighboursOf(db, stay);
  renameInHops(db, stay.id, 'from', old, world.name);
  if (previous) renameInHops(db, previous.id, 'to', old, world.name);
  db.run('UPDATE fight SET worldId = ? WHERE stayId = ?', world.id, stay.id);
  return stays.update(db, stay.id, { worldId: world.id });
}

/** Gives all that was played in a stay to another. */
export function handOver(db: Db, { id }: Stay, heir: Stay): void {
  db.run('UPDATE fight SET worldId = ? WHERE stayId = ?', heir.worldId, id);
  for (const table of ['session', 'entry', 'ledger_line', 'task', 'fight']) {
    db.run(`UPDATE ${table} SET stayId = ? WHERE stayId = ?`, heir.id, id);
  }
  // Otherwise what was tied up there would come loose again.
  db.run('UPDATE loose_end SET tiedIn = ? WHERE tiedIn = ?', heir.id, id);
}
