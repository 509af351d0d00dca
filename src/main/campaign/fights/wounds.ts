import type { Game } from '@shared/rules/games';
import { tracksOf, withHealthChange } from '@main/rules/health';
import type { Db } from '@main/storage/db';
import { characters, writeSheet } from '../roster/characters';
import { rulebookOf } from '../worlds/campaign';
import { currentStay } from '../worlds/worlds';
import { exchanges, fights, type Exchange } from './fights';

/** The blows since this one that found no point left take those that it frees. Gives how many remain. */
function passOn(db: Db, { id, targetCharacterId, entryId }: Exchange, game: Game, freed: number): number {
  const clause = `targetCharacterId = ? AND excess > 0 AND wound IS NOT NULL AND (id > ? OR entryId > ?)
    AND (SELECT game FROM fight WHERE id = fightId) = ? ORDER BY id`;
  let left = freed;
  for (const later of exchanges.where(db, clause, targetCharacterId, id, entryId, game)) {
    const taken = Math.min(left, later.excess);
    exchanges.update(db, later.id, { wound: (later.wound ?? 0) + taken, excess: later.excess - taken });
    left -= taken;
  }
  return left;
}

/**
 * Leaves the target with the health that they would have if this attack had done `damage`. Nothing changes for
 * someone who has been healed in full since, and no wound follows anyone past a hop.
 */
export function setWound(db: Db, exchange: Exchange, damage: number): { change: number; down: boolean } {
  const { id, wound, excess } = exchange;
  const { game, stayId } = fights.get(db, exchange.fightId);
  const target = characters.find(db, 'id = ?', exchange.targetCharacterId);
  const sheet = target?.sheets[game];
  const [track] = sheet ? tracksOf(sheet, rulebookOf(db)) : [];
  if (!target || !sheet || !track || wound === null) return { change: 0, down: false };

  const more = damage - (exchange.blow?.damage ?? 0);
  let change: number;
  if (more >= 0) {
    const lost = stayId === currentStay(db).id ? Math.min(more, track.current) : 0;
    exchanges.update(db, id, { wound: wound + lost, excess: excess + more - lost });
    change = 0 - lost;
  } else {
    const unfelt = Math.min(-more, excess);
    const freed = Math.min(-more - unfelt, wound);
    exchanges.update(db, id, { wound: wound - freed, excess: excess - unfelt });
    change = Math.min(passOn(db, exchange, game, freed), track.max - track.current);
  }
  if (change !== 0) writeSheet(db, target, withHealthChange(sheet, track, change));
  return { change, down: track.current + change === 0 };
}
