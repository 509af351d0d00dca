import { generalTrack, type Game } from '@shared/rules/games';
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

/**
 * Damage typed by hand for which they had no point left counts as excess of the last attack on them, so it takes the
 * points that a correction of that attack, or of an earlier one, would give back.
 */
export function noteExcess(db: Db, characterId: number, game: Game, excess: number): void {
  db.run(
    `UPDATE exchange SET excess = excess + ? WHERE id = (
       SELECT max(exchange.id) FROM exchange JOIN fight ON fight.id = fightId
       WHERE targetCharacterId = ? AND game = ? AND wound IS NOT NULL AND coalesce(blow, entryId) IS NOT NULL)`,
    excess,
    characterId,
    game,
  );
}
