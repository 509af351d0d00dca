import { z } from 'zod';
import { textFieldIds, type Character } from '@shared/campaign/characters';
import { game, name, noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { merged } from '@shared/merged';
import { sheet, type Sheet } from '@shared/rules/sheets';
import { command, query, type Context } from '../operation';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld, worlds } from '../worlds/worlds';
import { appearancesOf } from './appearances';
import { charactersAtHand } from './at-hand';
import { batchOperations } from './batch-operations';
import { characters, newSheet, statesOf } from './characters';
import { checkSheet, rulebookFor } from './check-sheet';
import { coloured } from './colours';
import { saveEditedSheet } from './health';
import { archivedNamed, listCharacters } from './listings';
import { changeProfile, checkProfile, profile, type Profile } from './profile';
import { sheetOperations } from './sheet-operations';
import { viewOf } from './views';

export function createCharacter(
  { db, step }: Context,
  { kind = 'npc', ...rest }: Profile,
  given?: Sheet,
): Character {
  checkProfile(db, rest);
  const player = kind === 'player';
  const home = rest.worldId ? worlds.get(db, rest.worldId) : currentWorld(db);
  const book = rulebookFor(db, home.id);
  const first = given ?? newSheet(home.game, kind, book);
  checkSheet(first, book);
  step.subject = rest.name ?? '';
  const made = characters.insert(db, {
    kind,
    worldId: player ? null : home.id,
    realDice: player,
    sheets: { [first.game]: first },
    ...rest,
  });
  return coloured(db, made);
}

const typedFields = ['name', 'tags', ...textFieldIds];

export const rosterOperations = merged(sheetOperations, batchOperations, {
  'roster.atHand': query(noInput, ({ db }) => charactersAtHand(db)),

  'roster.list': query(noInput, ({ db }) => listCharacters(db)),

  'roster.archived': query(z.object({ name: shortText }), ({ db }, input) => archivedNamed(db, input.name)),

  /** What a character may belong to. */
  'roster.choices': query(noInput, ({ db }) => ({
    worlds: db.all<{ id: number; name: string }>('SELECT id, name FROM world ORDER BY id DESC'),
    factions: db
      .all<{ faction: string }>(
        `SELECT faction FROM character WHERE faction <> ''
         UNION SELECT title FROM note WHERE kind = 'faction' AND title <> '' ORDER BY faction`,
      )
      .map(({ faction }) => faction),
  })),

  'character.get': query(z.object({ id: rowId, game: game.optional() }), ({ db }, input) => {
    const character = characters.find(db, 'id = ?', input.id);
    if (!character) return null;
    return viewOf(character, statesOf(db, character.id), input.game ?? currentWorld(db).game, rulebookOf(db));
  }),

  'character.appearances': query(z.object({ id: rowId }), ({ db }, { id }) => appearancesOf(db, id)),

  'character.create': command(
    label('new character', 'le nouveau personnage'),
    profile.extend({ name, sheet: sheet.optional() }),
    (context, { sheet: given, ...rest }) => createCharacter(context, rest, given),
  ),

  'character.update': command(
    label('character edit', 'la modification du personnage'),
    profile.extend({ id: rowId, sheet: sheet.optional() }),
    (context, { id, sheet: given, ...patch }) => {
      const { db, step } = context;
      const character = changeProfile(context, characters.get(db, id), patch);
      const field = Object.keys(patch).join();
      step.subject = character.name;
      if (!given) {
        if (typedFields.includes(field)) step.mergeKey = `character ${id} ${field}`;
        return character;
      }
      checkSheet(given, rulebookFor(db, character.worldId), character.sheets[given.game]);
      return saveEditedSheet(context, character, given);
    },
  ),
});
