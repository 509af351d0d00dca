import type { Blow } from '@shared/fights';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { applyHealthChange } from '../roster/health';
import { activeIn, exchanges, fighterIn, tell, type Exchange, type Field, type Fighter } from './fights';

export function attackerIn(field: Field): Fighter {
  const active = activeIn(field);
  return active && field.fight.phase !== 'declare' && !field.fight.orderOnly
    ? active
    : refuse('fight.noTurn');
}

/** Their latest exchange of this round, settled or not. */
export function exchangeOf(db: Db, { fight }: Field, attacker: Fighter): Exchange | undefined {
  return exchanges.find(db, 'attackerId = ? AND round = ? ORDER BY id DESC', attacker.id, fight.round);
}

/** The stages of one exchange undo as one. */
export function nameStep({ step }: Context, exchange: Exchange, attacker: Fighter): void {
  step.subject = attacker.name;
  step.mergeKey = `exchange ${exchange.id}`;
}

/** Settles an exchange: the damage is applied, kept on its row and told. */
export function landBlow(context: Context, field: Field, exchange: Exchange, blow: Blow): void {
  const attacker = fighterIn(field, exchange.attackerId);
  const target = fighterIn(field, exchange.targetId);
  const change =
    blow.damage > 0 && applyHealthChange(context.db, target.character, blow.game, field.rules, -blow.damage);
  const felled = change && change.turned === 'down';
  exchanges.update(context.db, exchange.id, { blow });
  tell(context, { kind: 'blow', who: attacker.name, target: target.name, blow, felled }, attacker, target);
}
