import { hasDamageDice, type Blow } from '@shared/campaign/fights';
import { refuse } from '@shared/problems';
import { shareNames } from '@shared/rules/games';
import { sumBlow, type Attack } from '@main/rules/sum/exchange';
import { rollPool } from '@main/rules/sum/pool';
import type { Context } from '../../operation';
import type { BlowCorrections, DamageRoll } from '../blows';
import { exchanges, type Exchange } from '../fights';
import { poolFrom } from './exchange';

/** The attack as it was set up, whatever has become of the two sheets. */
function attackIn({ progress }: Exchange): Attack {
  return progress.setup ?? refuse('fight.blowTooOld');
}

/** The blow that stands, with another Violence roll. */
function withDamage(context: Context, exchange: Exchange, { dice, total }: DamageRoll): Blow {
  const attack = attackIn(exchange);
  if (!exchange.blow || !hasDamageDice(exchange.blow)) refuse('fight.noDamageDice');
  const violence = poolFrom(context, attack.violence, { successes: total, dice, rollTheRest: false });
  const { progress } = exchanges.update(context.db, exchange.id, {
    progress: { ...exchange.progress, violence },
  });
  return sumBlow(attack, progress, true);
}

/** The blow as the GM rules it. A Violence that was rolled is kept; else the app rolls it. */
function overruled({ db, die }: Context, exchange: Exchange, hit: boolean): Blow {
  const attack = attackIn(exchange);
  const violence = exchange.progress.violence ?? (hit ? rollPool(attack.violence, die) : undefined);
  const { progress } = exchanges.update(db, exchange.id, { progress: { ...exchange.progress, violence } });
  return sumBlow(attack, progress, hit);
}

export const sumCorrections: BlowCorrections = {
  damageDice: (_, exchange) => ({ name: shareNames.violence, dice: attackIn(exchange).violence, pool: true }),
  withDamage,
  overruled,
};
