import type { LibraryPicture, Pin } from '@shared/campaign/pictures';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';

export const library = table<LibraryPicture>('library_picture');
export const pins = table<Pin>('pin', { json: ['link'], flags: ['secret'] });

/** Oldest first. */
export function pinsOn(db: Db, pictureId: number): Pin[] {
  return pins.where(db, 'pictureId = ? ORDER BY id', pictureId);
}

type Added = Pick<LibraryPicture, 'name' | 'hash' | 'worldId'> & Partial<Pick<LibraryPicture, 'folder'>>;

/** `hash` is what `addPicture` gave. The same picture, under the same name and in the same place, is not added twice. */
export function addToLibrary(db: Db, { name, hash, worldId, folder = '' }: Added): LibraryPicture {
  return (
    library.find(db, 'hash = ? AND name = ? AND worldId IS ? AND folder = ?', hash, name, worldId, folder) ??
    library.insert(db, { name, hash, worldId, folder })
  );
}
