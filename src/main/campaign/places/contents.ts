import type { LinkKind } from '@shared/campaign/kinds';
import type { Db } from '@main/storage/db';
import { selectIds } from '@main/storage/ids';

const among = 'IN (SELECT value FROM json_each(?))';

/** The ids of all that is a world's own, oldest first. A player character who stayed behind in it is not. */
export function thingsOfWorld(db: Db, worldId: number): Record<LinkKind, number[]> {
  const ids = (from: string, ...values: (number | string)[]): number[] =>
    selectIds(db, `SELECT id FROM ${from} ORDER BY id`, ...values);
  const character = ids("character WHERE worldId = ? AND kind IN ('npc', 'template')", worldId);
  const note = ids(`note WHERE worldId = ? OR characterId ${among}`, worldId, JSON.stringify(character));
  return {
    world: [worldId],
    character,
    note,
    fight: ids('fight WHERE worldId = ?', worldId),
    task: ids(
      `task WHERE worldId = ? OR noteId ${among} OR stayId IN (SELECT id FROM stay WHERE worldId = ?)`,
      worldId,
      JSON.stringify(note),
      worldId,
    ),
    picture: ids('library_picture WHERE worldId = ?', worldId),
  };
}
