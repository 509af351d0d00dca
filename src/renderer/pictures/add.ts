import { writeLink } from '@shared/campaign/notes';
import type { LibraryPicture } from '@shared/campaign/pictures';
import type { Input } from '@main/api';
import { whileBusy } from '../app/bridge.svelte';
import { act } from '../app/call';
import { storePictureFile } from '../app/files/pictures';

type Where = Pick<Input<'library.add'>, 'worldId' | 'noteId'>;

/** Null once the GM has been told why it could not be added. */
export async function addPicture(file: File, where: Where): Promise<LibraryPicture | null> {
  const hash = await whileBusy(storePictureFile(file));
  // Its end is kept, which says what kind of file it is.
  const added = hash ? await act('library.add', { name: file.name.slice(-200), hash, ...where }) : null;
  return added?.ok ? added.value : null;
}

/** By id: every pasted picture has the same name. */
export function embedOf({ id, name }: LibraryPicture): string {
  return `!${writeLink({ kind: 'picture', id, name })}`;
}
