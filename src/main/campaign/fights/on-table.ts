import type { Fight } from '@shared/campaign/fights';
import type { World } from '@shared/campaign/worlds';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { currentWorld } from '../worlds/worlds';
import { fightOnTable, fights } from './fights';

/** Takes the fight off the Table, as it is. */
export function setAside(db: Db): void {
  const shown = fightOnTable(db);
  if (shown)
    fights.update(db, shown.id, {
      onTable: false,
      initiativeAsked: false,
      status: shown.status === 'running' ? 'paused' : shown.status,
    });
}

/** It waits aside. */
export function prepareFight(db: Db, name: string, { id: worldId, game }: World): Fight {
  // A GM who only wants a turn order says so once.
  const orderOnly = fights.find(db, 'true ORDER BY id DESC')?.orderOnly;
  return fights.insert(db, { name, game, worldId, orderOnly });
}

export function createFight(db: Db, name: string): Fight {
  setAside(db);
  return fights.update(db, prepareFight(db, name, currentWorld(db)).id, { onTable: true });
}

export function bringToTable(db: Db, id: number): void {
  const { status, worldId } = fights.get(db, id);
  if (status === 'ended' || status === 'leftBehind') refuse('fight.over');
  if (worldId !== currentWorld(db).id) refuse('fight.elsewhere');
  setAside(db);
  fights.update(db, id, { onTable: true, status: status === 'prepared' ? status : 'running' });
}

export function fightsAside(db: Db): Fight[] {
  return fights.where(
    db,
    "worldId = ? AND NOT onTable AND status IN ('prepared', 'paused') ORDER BY id",
    currentWorld(db).id,
  );
}
