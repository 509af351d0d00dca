import type { Problem } from '@shared/problems';
import { winnerOf } from '@main/rules/judge';
import type { Db } from '@main/storage/db';
import { sidesOf } from './opposed';
import { rolls, type Roll } from './rolls';
import { canSwap, whyNoReroll } from './supersede';

export interface StandingRoll {
  roll: Roll;
  opposed: { who: Roll['who'][]; winner: ReturnType<typeof winnerOf> } | null;
  whyNoReroll: Problem | null;
  canSwap: boolean;
}

/** A roll as it now stands, after any correction, and what can still be done to it. */
export function standingRoll(db: Db, id: number): StandingRoll | null {
  const first = rolls.find(db, 'id = ?', id)?.originalId ?? id;
  const roll = rolls.find(db, '(id = ? OR originalId = ?) AND standing', first, first);
  if (!roll) return null;
  const sides = sidesOf(db, roll);
  const opposed = sides && {
    who: sides.map(({ who }) => who),
    winner: winnerOf(sides[0].outcome, sides[1].outcome),
  };
  return { roll, opposed, whyNoReroll: whyNoReroll(db, roll), canSwap: canSwap(roll) };
}
