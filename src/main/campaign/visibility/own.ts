import type { State } from '@shared/campaign/characters';
import type { Problem, ProblemCode } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { isKnownAs } from './people';

/** A character as their own player knows them. Figures that are worked out from this give no secret state away. */
export function asKnown<Who extends { states: State[] }>(who: Who): Who {
  return { ...who, states: who.states.filter(({ secret }) => !secret) };
}

export interface Acquaintance {
  name: string;
  role: string;
  portrait: string | null;
}

/** Those of this world, or of none, whom the party knows by the name that they bear. The latest met come first. */
export function peopleMet(db: Db, worldId: number, most: number): Acquaintance[] {
  return db
    .all<Acquaintance & { id: number }>(
      `SELECT id, name, role, portrait, (
         SELECT entryId FROM entry_subject JOIN entry ON entry.id = entryId
         WHERE characterId = character.id AND NOT secret ORDER BY entryId LIMIT 1
       ) AS met
       FROM character WHERE kind = 'npc' AND coalesce(worldId, ?) = ? AND met ORDER BY met DESC, name LIMIT ?`,
      worldId,
      worldId,
      most,
    )
    .filter(({ id, name }) => isKnownAs(db, id, name))
    .map(({ name, role, portrait }) => ({ name, role, portrait }));
}

/** Their details only ever hold what the player typed, or their own sheet. A new code is withheld until it is listed. */
const harmless: ProblemCode[] = [
  'bones.advantageHeld',
  'bones.tooFew',
  'dice.count',
  'dice.impossible',
  'dice.noDiceNoSuccess',
  'dice.notANumber',
  'dice.sides',
  'dice.tens',
  'dice.tooFew',
  'dice.tooMany',
  'dice.units',
  'fight.defenceSpent',
  'fight.split',
  'input.duplicate',
  'input.invalid',
  'input.required',
  'input.tooBig',
  'input.tooLong',
  'input.tooMany',
  'input.tooSmall',
  'input.wholeNumber',
  'ledger.tooFew',
  'operation.forbidden',
  'seat.late',
  'seat.nameTaken',
  'seat.queueFull',
  'seat.sessionOver',
  'seat.tooFast',
  'sheet.noScore',
  'test.advancedSkill',
  'test.needsScore',
];

/** What a phone is told of a refusal. Any other may name a hidden foe, a secret task or a path on the GM's disk. */
export function publicProblem(problem: Problem): Problem {
  return harmless.includes(problem.code) ? problem : { code: 'seat.askGm' };
}
