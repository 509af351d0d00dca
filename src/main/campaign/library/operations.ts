import { z } from 'zod';
import { name, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { merged } from '@shared/merged';
import type { Db } from '@main/storage/db';
import { backlinksTo } from '../notes/backlinks';
import { notes } from '../notes/notes';
import { command, query } from '../operation';
import { checkStored, pictureHash } from '../pictures/files';
import { addToLibrary, library, pinsOn } from '../pictures/library';
import { characters } from '../roster/characters';
import { currentStay, worlds } from '../worlds/worlds';
import { pinOperations, pinView } from './pins';

/** The world of a note, or of the character whom it is on. Failing those, where the travellers are. */
function worldFor(db: Db, noteId: number | undefined): number {
  const note = noteId ? notes.get(db, noteId) : undefined;
  const bearer = note?.characterId ? characters.get(db, note.characterId) : undefined;
  return note?.worldId ?? bearer?.worldId ?? currentStay(db).worldId;
}

export const libraryOperations = merged(pinOperations, {
  /** A world's pictures, then the campaign's, the latest first. */
  'library.list': query(z.object({ worldId: rowId }), ({ db }, { worldId }) =>
    library.where(db, 'worldId = ? OR worldId IS NULL ORDER BY worldId IS NULL, id DESC', worldId),
  ),

  'library.get': query(z.object({ id: rowId }), ({ db }, { id }) => {
    const picture = library.find(db, 'id = ?', id);
    if (!picture) return null;
    const pins = pinsOn(db, id).map((pin) => pinView(db, pin));
    return { picture, pins, backlinks: backlinksTo(db, 'picture', id) };
  }),

  /** `hash` is what `picture.add` gave. With no `worldId`, it goes to the world of the note that it is for. */
  'library.add': command(
    label('new picture', 'la nouvelle image'),
    z.object({ name, hash: pictureHash, worldId: rowId.nullable().optional(), noteId: rowId.optional() }),
    ({ db, step }, { noteId, worldId = worldFor(db, noteId), ...picture }) => {
      checkStored(db, picture.hash);
      if (worldId) worlds.get(db, worldId);
      step.subject = picture.name;
      return addToLibrary(db, { ...picture, worldId });
    },
  ),

  'library.update': command(
    label('picture edit', 'la modification de l’image'),
    z.object({ id: rowId, name: name.optional(), worldId: rowId.nullable().optional() }),
    ({ db, step }, { id, ...patch }) => {
      if (patch.worldId) worlds.get(db, patch.worldId);
      step.subject = library.update(db, id, patch).name;
      if (patch.worldId === undefined) step.mergeKey = `picture ${id}`;
    },
  ),

  'library.delete': command(
    label('picture deletion', 'la suppression de l’image'),
    z.object({ id: rowId }),
    ({ db, step }, { id }) => {
      step.subject = library.get(db, id).name;
      library.delete(db, id);
    },
  ),
});
