import { writeLink } from '@shared/campaign/notes';
import type { LibraryPicture } from '@shared/campaign/pictures';
import type { Input } from '@main/api';
import { whileBusy } from '../app/bridge.svelte';
import { act } from '../app/call';
import { storePictureFile } from '../app/files/pictures';

type Where = Pick<Input<'library.add'>, 'worldId' | 'noteId'>;

/** Gives those that were added. The GM is told why any other was not. */
export async function addPictures(files: File[], where: Where): Promise<LibraryPicture[]> {
  const pictures: LibraryPicture[] = [];
  // One at a time: a decoded map takes hundreds of megabytes.
  for (const file of files) {
    const hash = await whileBusy(storePictureFile(file));
    // The end of a name says what kind of file it is.
    const added = hash ? await act('library.add', { name: file.name.slice(-200), hash, ...where }) : null;
    if (added?.ok) pictures.push(added.value);
  }
  return pictures;
}

/** By id: every pasted picture has the same name. */
export function embedOf({ id, name }: LibraryPicture): string {
  return `!${writeLink({ kind: 'picture', id, name })}`;
}
