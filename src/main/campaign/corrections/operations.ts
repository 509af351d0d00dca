import { z } from 'zod';
import { rowId, typedDice } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { merged } from '@shared/merged';
import type { BlowChange } from '../fights/blows';
import { followAttack } from '../fights/sigil/corrections';
import { command, type Context } from '../operation';
import { rolls, type Roll } from '../rolls/rolls';
import { overrule, reroll, swap } from '../rolls/supersede';
import { correctingRoll } from '../sessions/record';
import { followCorrection } from '../tasks/rolling';
import { blowOperations } from './blows';

export function correct(
  given: Context,
  id: number,
  correction: (context: Context, old: Roll) => Roll,
  { ruled = false } = {},
): Roll & { attack: BlowChange | null } {
  const old = rolls.get(given.db, id);
  const context = correctingRoll(given, id);
  const roll = correction(context, old);
  followCorrection(context, roll);
  return { ...roll, attack: followAttack(context, old, ruled) };
}

/** A correction replaces a roll with its effects, in whichever feature they are. */
export const correctionOperations = merged(blowOperations, {
  'roll.reroll': command(
    label('reroll', 'la relance'),
    z.object({ id: rowId, dice: typedDice }),
    (given, { id, dice }) => correct(given, id, (context, old) => reroll(context, old, dice)),
  ),

  'roll.swap': command(
    label('dice swap', 'l’inversion des dés'),
    z.object({ id: rowId }),
    (context, { id }) => correct(context, id, swap),
  ),

  'roll.overrule': command(
    label('overrule', 'la décision du MJ'),
    z.object({ id: rowId, success: z.boolean(), remarkable: z.boolean().default(false) }),
    (given, { id, success, remarkable }) =>
      correct(given, id, (context, old) => overrule(context, old, success, remarkable), { ruled: true }),
  ),
});
