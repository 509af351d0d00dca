import type { State } from '@shared/campaign/characters';
import { label } from '@shared/language/lang';
import { frightened } from '@shared/rules/games';
import { isTest } from '@shared/rules/rolls';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { characters, statesOf } from '../roster/characters';
import { endState, giveState } from '../roster/states';
import { rulebookOf } from '../worlds/campaign';
import type { Roll } from './rolls';

const recovery = { part: 'recovery', purpose: label('to recover from fright', 'pour se ressaisir') };

function frightOf(db: Db, characterId: number): State | undefined {
  return statesOf(db, characterId).find(({ ruleId }) => ruleId === frightened);
}

/** What makes a roll a recovery. Its purpose names the fright, so it is as secret as the fright is. */
export function asRecovery(db: Db, characterId = 0): Partial<Roll> {
  return frightOf(db, characterId)?.secret ? { ...recovery, secret: true } : recovery;
}

function recovers({ part, outcome }: Roll): boolean {
  return part === recovery.part && isTest(outcome) && outcome.success;
}

/** A test made to recover ends the fright, which comes back if a correction takes that success away. */
export function followRecovery(context: Context, roll: Roll, replaced?: Roll): void {
  const { db } = context;
  if (roll.part !== recovery.part || roll.characterId === null) return;
  const fright = frightOf(db, roll.characterId);
  const rule = rulebookOf(db).states.find(({ id }) => id === frightened);
  if (recovers(roll) && fright) endState(context, fright);
  else if (!recovers(roll) && replaced && recovers(replaced) && rule)
    giveState(context, characters.get(db, roll.characterId), rule, { secret: roll.secret || undefined });
}
