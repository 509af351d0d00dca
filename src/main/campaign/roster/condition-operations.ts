import { z } from 'zod';
import { count, rowId, shortText, stableId } from '@shared/inputs';
import { label, type Label } from '@shared/language/lang';
import { command, query, type Command, type Context } from '../operation';
import { recordIfPlaying } from '../sessions/record';
import { changeBones } from './bones';
import { characters, states, theParty } from './characters';
import { changeHealth } from './health';
import { endState, revealState } from './states';

const healthInput = z.object({
  characterIds: z.array(rowId).min(1).max(1000),
  points: count.min(1),
  track: stableId.optional(),
});

function healthCommand(name: Label, sign: 1 | -1): Command<typeof healthInput, void> {
  return command(name, healthInput, (context, { characterIds, points, track }) => {
    const chosen = [...new Set(characterIds)].map((id) => characters.get(context.db, id));
    for (const character of chosen) changeHealth(context, character, sign * points, track);
    context.step.subject = chosen.map((character) => character.name).join(', ');
  });
}

export function moveBones(context: Context, characterId: number, change: number, power = ''): void {
  const character = characters.get(context.db, characterId);
  const left = changeBones(context.db, character, change);
  const facts = { about: 'roster', kind: 'bones', who: character.name, change, left, power } as const;
  recordIfPlaying(context, facts, { subjects: [characterId] });
  context.step.subject = character.name;
}

/** What play does to a character: health, states and Bones. */
export const conditionOperations = {
  'health.damage': healthCommand(label('damage', 'les dégâts'), -1),
  'health.heal': healthCommand(label('healing', 'les soins'), 1),

  'state.end': command(label('end of state', 'la fin d’état'), z.object({ id: rowId }), (context, { id }) => {
    endState(context, states.get(context.db, id));
  }),

  'state.reveal': command(
    label('state revealed', 'l’état révélé'),
    z.object({ id: rowId }),
    (context, { id }) => revealState(context, states.get(context.db, id)),
  ),

  /** Who could buy this character an advantage: themselves first, then the party. */
  'bones.holders': query(z.object({ characterId: rowId.optional() }), ({ db }, { characterId = 0 }) => {
    const others = theParty(db).filter(({ id }) => id !== characterId);
    return [...characters.where(db, 'id = ?', characterId), ...others].flatMap(
      ({ id, name, sheets: { sigil } }) =>
        sigil && sigil.maxBones + sigil.bones > 0 ? [{ id, name, bones: sigil.bones }] : [],
    );
  }),

  'bones.spend': command(
    label('Bone spent', 'l’os dépensé'),
    z.object({ characterId: rowId, cost: count.default(1), power: shortText.optional() }),
    (context, { characterId, cost, power }) => {
      moveBones(context, characterId, 0 - cost, power);
    },
  ),

  'bones.give': command(
    label('Bone given', 'l’os rendu'),
    z.object({ characterId: rowId }),
    (context, { characterId }) => {
      moveBones(context, characterId, 1);
    },
  ),
};
