import type { Label } from '@shared/language/lang';
import type { Correction, Outcome } from '@shared/rules/rolls';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import type { Context } from '../operation';
import { record } from '../sessions/record';

export interface Roll<Of extends Outcome = Outcome> {
  id: number;
  characterId: number | null;
  /** The character's name at the time. */
  who: string | null;
  outcome: Of;
  purpose: Label | null;
  typed: boolean;
  secret: boolean;
  originalId: number | null;
  standing: boolean;
  rerolled: boolean;
  settled: boolean;
  opposedId: number | null;
  taskId: number | null;
  exchangeId: number | null;
  part: string | null;
}

export const rolls = table<Roll>('roll', {
  json: ['outcome', 'purpose'],
  flags: ['typed', 'secret', 'standing', 'rerolled', 'settled'],
});

export type NewRoll<Of extends Outcome> = Pick<Roll<Of>, 'outcome' | 'typed'> &
  Partial<Omit<Roll, 'id' | 'outcome'>>;

interface EntryDetails {
  correction?: Correction;
  /** The name of whoever spent a Bone on it. */
  boneFrom?: string;
  /** Other characters that its purpose names. */
  subjects?: number[];
}

/** Stores a roll and writes it in the journal. */
export function saveRoll<Of extends Outcome>(
  context: Context,
  row: NewRoll<Of>,
  details: EntryDetails = {},
): Roll<Of> {
  const roll = rolls.insert(context.db, { ...row, secret: row.secret ?? false }) as Roll<Of>;
  const { who, outcome, purpose, typed, secret, characterId } = roll;
  const { correction = null, boneFrom = null, subjects = [] } = details;
  const entry = record(
    context,
    { about: 'roll', kind: 'rolled', who, outcome, purpose, typed, correction, boneFrom },
    { subjects: characterId ? [characterId, ...subjects] : subjects, secret, rollId: roll.id },
  );
  context.step.subject ||= who ?? '';
  // A hidden subject made it secret: so will its corrections be.
  return entry.secret && !secret ? (rolls.update(context.db, roll.id, { secret: true }) as Roll<Of>) : roll;
}

/** The rolls that count for a task or an exchange, each in the place of the one that it corrected. */
export function standingRolls(db: Db, of: 'taskId' | 'exchangeId', id: number): Roll[] {
  return rolls.where(db, `${of} = ? AND standing ORDER BY coalesce(originalId, id)`, id);
}

/** Something now depends on the rolls so far, so they can no longer be rerolled or swapped. */
export function settleRolls(db: Db, of: 'taskId' | 'exchangeId', id: number): void {
  db.run(`UPDATE roll SET settled = 1 WHERE ${of} = ? AND standing AND NOT settled`, id);
}
