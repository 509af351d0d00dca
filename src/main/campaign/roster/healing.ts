import { generalTrack } from '@shared/rules/games';
import type { Sheet } from '@shared/rules/sheets';
import type { Db } from '@main/storage/db';

export function woundsOn(sheet: Sheet | undefined): number {
  return sheet?.wounds[generalTrack] ?? 0;
}

/** What has healed is no longer the doing of any attack, so correcting one will not give it back again. */
export function noteHealing(db: Db, characterId: number, healed: Sheet): void {
  db.run(
    `UPDATE exchange SET wound = min(wound, nullif(?, 0))
     WHERE targetCharacterId = ? AND wound IS NOT NULL AND (SELECT game FROM fight WHERE id = fightId) = ?`,
    woundsOn(healed),
    characterId,
    healed.game,
  );
}
