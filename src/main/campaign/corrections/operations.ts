import { z } from 'zod';
import { rowId, typedDice } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { command, type Context } from '../operation';
import { rolls, type Roll } from '../rolls/rolls';
import { overrule, reroll, swap } from '../rolls/supersede';
import { followCorrection } from '../tasks/rolling';

function correct(context: Context, id: number, correction: (old: Roll) => Roll): Roll {
  const roll = correction(rolls.get(context.db, id));
  followCorrection(context, roll);
  return roll;
}

/** A correction replaces a roll with its effects, in whichever feature they are. */
export const correctionOperations = {
  'roll.reroll': command(
    label('reroll', 'la relance'),
    z.object({ id: rowId, dice: typedDice }),
    (context, { id, dice }) => correct(context, id, (old) => reroll(context, old, dice)),
  ),

  'roll.swap': command(
    label('dice swap', 'l’inversion des dés'),
    z.object({ id: rowId }),
    (context, { id }) => correct(context, id, (old) => swap(context, old)),
  ),

  'roll.overrule': command(
    label('overrule', 'la décision du MJ'),
    z.object({ id: rowId, success: z.boolean(), remarkable: z.boolean().default(false) }),
    (context, { id, success, remarkable }) =>
      correct(context, id, (old) => overrule(context, old, success, remarkable)),
  ),
};
