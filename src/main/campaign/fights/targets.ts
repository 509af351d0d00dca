import { refuse } from '@shared/problems';
import { isFighting } from '@main/rules/turn-order';
import type { FightState, Fighter } from './fights';

/** Their last target while it stands; else one of the other side, so that a side's attacks are spread. */
export function likelyTarget(
  { order }: FightState,
  fighter: Fighter,
  lastId?: number | null,
): Fighter | undefined {
  const last = order.find(({ id }) => id === lastId);
  if (last && isFighting(last)) return last;
  const enemy = { party: 'foes', foes: 'party', neutral: null }[fighter.side];
  const opponents: Fighter[] = [];
  let [allies, place] = [0, -1];
  // One pass, since it is asked for each row of the turn order.
  for (const other of order) {
    if (other === fighter) place = allies;
    if (other.side === fighter.side) allies++;
    else if (other.side === enemy && !other.hidden && isFighting(other)) opponents.push(other);
  }
  return opponents[place % opponents.length];
}

export function checkTarget(attacker: Fighter, target: Fighter): void {
  if (target === attacker) refuse('fight.selfTarget');
  if (!isFighting(target)) refuse('fight.targetOut', { name: target.name });
}
