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
  const opponents = order.filter((other) => other.side === enemy && !other.hidden && isFighting(other));
  const place = order.filter(({ side }) => side === fighter.side).indexOf(fighter);
  return opponents[place % opponents.length];
}

export function checkTarget(attacker: Fighter, target: Fighter): void {
  if (target === attacker) refuse('fight.selfTarget');
  if (!isFighting(target)) refuse('fight.targetOut', { name: target.name });
}
