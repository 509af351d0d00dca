import { verbatim } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { isHit, withDamageRoll } from '@main/rules/sigil/exchange';
import { isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import type { Context } from '../../operation';
import { settleRolls, type Roll } from '../../rolls/rolls';
import { canGoBack } from '../back';
import { exchangeOf, setBlow, type BlowChange, type BlowCorrections } from '../blows';
import { exchanges, fightOnTable, fightStateOf, type Exchange } from '../fights';
import { blowOf, damageDiceOf, rollDamage, standingOf, weaponOf } from './exchange';

/** Whether the Table shows this attack, or can go Back to it. */
function placeOf(db: Db, { id, fightId, attackerId, targetId }: Exchange): 'shown' | 'earlier' | 'past' {
  const fight = fightOnTable(db);
  if (fight?.id !== fightId || fight.orderOnly || targetId === null) return 'past';
  const fightState = fightStateOf(db, fight);
  const attacker = fightState.order.find((one) => one.id === attackerId);
  if (!attacker || !isFighting(attacker)) return 'past';
  if (attacker.id === fight.activeId && exchangeOf(db, fightState, attacker)?.id === id) return 'shown';
  return canGoBack(db, fightId) ? 'earlier' : 'past';
}

/**
 * Brings an attack's blow into line with its rolls, one of which has just replaced `old`. A new hit waits for its
 * defence and its damage where they can still be played: on the Table, or one turn back when it is the dice that
 * changed. One that the GM rules on later lands at once.
 */
export function followAttack(context: Context, old: Roll, ruled: boolean): BlowChange | null {
  const { db } = context;
  if (old.exchangeId === null) return null;
  const exchange = exchanges.get(db, old.exchangeId);
  const { id, blow, progress, target } = exchange;
  const { attack, stage } = standingOf(db, exchange);
  if (!isHit(stage)) {
    if (!blow) return null;
    exchanges.update(db, id, { progress: { ...progress, withdrawn: blow } });
    return setBlow(context, exchange, null);
  }

  const crucial = attack?.outcome.crucial ?? false;
  const known = blow ?? progress.withdrawn;
  if (known?.game === 'sigil') {
    const same = blow && known.crucial === crucial;
    return same ? null : setBlow(context, exchange, { ...known, crucial }, attack?.secret);
  }
  const place = placeOf(db, exchange);
  if (place === 'shown' || isHit(standingOf(db, exchange, old).stage)) return null;
  if (place === 'earlier' && !ruled) return { target, blow: 'awaited', damage: 0, health: 0 };
  exchanges.update(db, id, { progress: { ...progress, waived: stage === 'defence' || progress.waived } });
  settleRolls(db, 'exchangeId', id);
  return setBlow(context, exchange, blowOf(context, exchange, {}), attack?.secret);
}

export const sigilCorrections: BlowCorrections = {
  damageDice(db, exchange) {
    const { formula, dice } = damageDiceOf(weaponOf(db, exchange));
    return { name: verbatim(formula), dice, pool: false };
  },

  withDamage(context, exchange, given) {
    const blow = exchange.blow ?? refuse('fight.noBlow');
    return withDamageRoll(blow, rollDamage(context, weaponOf(context.db, exchange), given));
  },

  overruled: () => refuse('fight.overruleTheRoll'),
};
