import { inField, refuse, Refusal, type Problem } from '@shared/problems';
import { isTest, type Correction, type TestRoll } from '@shared/rules/rolls';
import { bonesOf } from '@shared/rules/sheet-parts';
import { diceFrom } from '@main/rules/dice/dice';
import { overruled, rollTest, swapped } from '@main/rules/judge';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { changeBones } from '../roster/bones';
import { characters } from '../roster/characters';
import { entries, strikeEntriesOf } from '../sessions/entries';
import { rulebookOf } from '../worlds/campaign';
import { recordWinner, sidesOf } from './opposed';
import { followRecovery } from './recovery';
import { rolls, saveRoll, type Roll } from './rolls';

/** Why a Bone cannot reroll it, or null if one can. */
export function whyNoReroll(db: Db, roll: Roll): Problem | null {
  const character = roll.characterId ? characters.get(db, roll.characterId) : null;
  const held = isTest(roll.outcome) && bonesOf(character?.sheets[roll.outcome.kind]);
  if (!character || !held) return { code: 'roll.noReroll' };
  if (!roll.standing) return { code: 'roll.superseded' };
  if (roll.rerolled) return { code: 'roll.rerolled' };
  if (roll.settled) return { code: 'roll.settled' };
  const { name, id } = character;
  const later = rolls.find(
    db,
    'characterId = ? AND id > ? AND originalId IS NULL',
    id,
    roll.originalId ?? roll.id,
  );
  if (later) return { code: 'roll.notLatest', details: { name } };
  return held.bones > 0 ? null : { code: 'bones.tooFew', details: { name, left: 0 } };
}

export function canSwap({ outcome, standing, settled }: Roll): boolean {
  return standing && !settled && swapped(outcome) !== null;
}

/** The new roll takes over the old one's task, exchange or opposed test. The journal shows both. */
function supersede(
  context: Context,
  old: Roll,
  correction: Correction,
  changes: Partial<Roll> & { outcome: TestRoll },
): Roll {
  const { db } = context;
  const { id, ...inherited } = old;
  if (!old.standing) refuse('roll.superseded');
  rolls.update(db, id, { standing: false });
  strikeEntriesOf(db, id);
  const boneFrom = correction === 'reroll' ? (old.who ?? undefined) : undefined;
  const roll = saveRoll(
    context,
    { ...inherited, originalId: old.originalId ?? id, ...changes },
    { correction, boneFrom },
  );
  followRecovery(context, roll, old);
  const sides = sidesOf(db, roll);
  if (sides) {
    // The line that names the winner hangs on the second roll, which may be the one just replaced.
    const second = sides[1].id === roll.id ? id : sides[1].id;
    const told = entries.find(db, "rollId = ? AND facts ->> 'kind' = 'opposed' ORDER BY id DESC", second);
    if (told) entries.update(db, told.id, { struck: true });
    recordWinner(context, sides, told?.secret ?? true);
  }
  return roll;
}

export function reroll(context: Context, old: Roll, dice: string | undefined): Roll {
  const { db, die } = context;
  const problem = whyNoReroll(db, old);
  if (problem) throw new Refusal(problem);
  const outcome = inField('dice', () =>
    rollTest(old.outcome as TestRoll, diceFrom(dice, die), rulebookOf(db)),
  );
  changeBones(db, characters.get(db, old.characterId ?? 0), -1);
  return supersede(context, old, 'reroll', { outcome, typed: dice !== undefined, rerolled: true });
}

export function swap(context: Context, old: Roll): Roll {
  if (old.settled) refuse('roll.settled');
  const outcome = swapped(old.outcome) ?? refuse('roll.noSwap');
  return supersede(context, old, 'swap', { outcome });
}

export function overrule(context: Context, old: Roll, success: boolean, remarkable: boolean): Roll {
  if (!isTest(old.outcome)) refuse('roll.notATest');
  return supersede(context, old, 'overrule', { outcome: overruled(old.outcome, success, remarkable) });
}
