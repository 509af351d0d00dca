import { appendToNote, takeFiles } from '../notes/editor/files';
import { addPictures } from '../pictures/add';
import { openPictures } from './actions';

export async function addToNote(files: File[], noteId: number): Promise<void> {
  const markdown = await takeFiles(files, noteId);
  if (markdown) await appendToNote(noteId, markdown);
}

/** To the current world. One picture opens in the viewer, and several in the library. */
export async function addAndOpen(files: File[]): Promise<void> {
  const [first, second] = await addPictures(files, {});
  if (first) await openPictures(second ? undefined : first.id);
}
