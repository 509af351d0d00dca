import { frightened } from '@shared/games';
import { label } from '@shared/lang';
import { isTest } from '@shared/rolls';
import type { Context } from '../operation';
import { characters, statesOf } from '../roster/characters';
import { endState, giveState } from '../roster/states';
import { rulebookOf } from '../worlds/campaign';
import type { Roll } from './rolls';

export const asRecovery = { part: 'recovery', purpose: label('to recover from fright', 'pour se ressaisir') };

function recovers({ part, outcome }: Roll): boolean {
  return part === asRecovery.part && isTest(outcome) && outcome.success;
}

/** A test made to recover ends the fright, which comes back if a correction takes that success away. */
export function followRecovery(context: Context, roll: Roll, replaced?: Roll): void {
  const { db } = context;
  if (roll.part !== asRecovery.part || roll.characterId === null) return;
  const fright = statesOf(db, roll.characterId).find(({ ruleId }) => ruleId === frightened);
  const rule = rulebookOf(db).states.find(({ id }) => id === frightened);
  if (recovers(roll) && fright) endState(context, fright);
  else if (!recovers(roll) && replaced && recovers(replaced) && rule)
    giveState(context, characters.get(db, roll.characterId), rule);
}
