import { z } from 'zod';
import type { Blow } from '@shared/campaign/fights';
import { rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import type { Db } from '@main/storage/db';
import { damageRoll, setBlow, type BlowChange, type BlowCorrections } from '../fights/blows';
import { exchanges, fights, type Exchange } from '../fights/fights';
import { sigilCorrections } from '../fights/sigil/corrections';
import { sumCorrections } from '../fights/sum/corrections';
import { command, query, type Context } from '../operation';
import { entries } from '../sessions/entries';
import { correcting } from '../sessions/record';

const byGame: Record<Game, BlowCorrections> = { sigil: sigilCorrections, sum: sumCorrections };

function correctionsOf(db: Db, { fightId }: Exchange): BlowCorrections {
  return byGame[fights.get(db, fightId).game];
}

const line = z.object({ entryId: rowId });

function exchangeTold(db: Db, entryId: number): Exchange {
  const exchange = exchanges.find(db, 'entryId = ? AND blow IS NOT NULL', entryId);
  return exchange ?? refuse(entries.get(db, entryId).struck ? 'fight.noBlow' : 'fight.blowTooOld');
}

function toCorrect(given: Context, entryId: number): [Context, Exchange] {
  const exchange = exchangeTold(given.db, entryId);
  given.step.subject = exchange.who;
  return [correcting(given, entries.get(given.db, entryId)), exchange];
}

function rule(context: Context, exchange: Exchange, blow: Blow): { attack: BlowChange } {
  return { attack: setBlow(context, exchange, { ...blow, corrected: true }) };
}

/** A blow is named by its line in the journal, which outlasts its turn and its fight. */
export const blowOperations = {
  /** What was rolled for its damage. */
  'blow.damageDice': query(line, ({ db }, { entryId }) => {
    const exchange = exchangeTold(db, entryId);
    return correctionsOf(db, exchange).damageDice(db, exchange);
  }),

  /** Other damage dice, their total (in Sum, the Violence successes), or with neither, a new roll. */
  'blow.setDamage': command(
    label('damage correction', 'la correction des dégâts'),
    line.extend(damageRoll.shape),
    (given, { entryId, ...rolled }) => {
      const [context, exchange] = toCorrect(given, entryId);
      return rule(
        context,
        exchange,
        correctionsOf(context.db, exchange).withDamage(context, exchange, rolled),
      );
    },
  ),

  /** For Sum, whose pools are no tests. In Sigil & Shadow, it is the attack or the defence that is overruled. */
  'blow.overrule': command(
    label('overrule', 'la décision du MJ'),
    line.extend({ hit: z.boolean() }),
    (given, { entryId, hit }) => {
      const [context, exchange] = toCorrect(given, entryId);
      return rule(context, exchange, correctionsOf(context.db, exchange).overruled(context, exchange, hit));
    },
  ),
};
