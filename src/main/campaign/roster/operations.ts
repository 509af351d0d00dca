import { z } from 'zod';
import { attitudes } from '@shared/characters';
import { game, longText, name, noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/lang';
import { sheet } from '@shared/sheets';
import { command, query } from '../operation';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { charactersAtHand } from './at-hand';
import { characters, newSheet, saveSheet, statesOf } from './characters';
import { summaryOf, viewOf } from './views';

const profile = z
  .object({
    name,
    kind: z.enum(['player', 'npc', 'template']),
    worldId: rowId.nullable(),
    realDice: z.boolean(),
    pinned: z.boolean(),
    dead: z.boolean(),
    archived: z.boolean(),
    role: shortText,
    description: longText,
    faction: shortText,
    attitude: z.enum(attitudes),
    mannerism: shortText,
    want: shortText,
    secrets: longText,
    notes: longText,
    tags: z.array(name).max(50),
  })
  .partial();

export const rosterOperations = {
  'roster.atHand': query(noInput, ({ db }) => charactersAtHand(db)),

  'roster.table': query(noInput, ({ db }) => {
    const world = currentWorld(db);
    const book = rulebookOf(db);
    return characters
      .where(
        db,
        "kind <> 'extra' AND NOT archived AND (worldId IS NULL OR worldId = ? OR pinned) ORDER BY id",
        world.id,
      )
      .map((character) => summaryOf(character, statesOf(db, character.id), world.game, book));
  }),

  'character.get': query(z.object({ id: rowId, game: game.optional() }), ({ db }, input) => {
    const character = characters.find(db, 'id = ?', input.id);
    if (!character) return null;
    return viewOf(character, statesOf(db, character.id), input.game ?? currentWorld(db).game, rulebookOf(db));
  }),

  'character.create': command(
    label('new character', 'le nouveau personnage'),
    profile.extend({ name, sheet: sheet.optional() }),
    ({ db, step }, { sheet: given, kind = 'npc', ...rest }) => {
      const world = currentWorld(db);
      const first = given ?? newSheet(world.game, kind, rulebookOf(db));
      const player = kind === 'player';
      step.subject = rest.name;
      return characters.insert(db, {
        kind,
        worldId: player ? null : world.id,
        realDice: player,
        sheets: { [first.game]: first },
        ...rest,
      });
    },
  ),

  'character.update': command(
    label('character edit', 'la modification du personnage'),
    profile.extend({ id: rowId, sheet: sheet.optional() }),
    ({ db, step }, { id, sheet: given, ...patch }) => {
      const character = characters.update(db, id, patch);
      step.subject = character.name;
      return given ? saveSheet(db, character, given) : character;
    },
  ),
};
