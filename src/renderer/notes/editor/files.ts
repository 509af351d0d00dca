import { act } from '../../app/call';
import { isPicture } from '../../app/files/pictures';
import { addPictures, embedOf } from '../../pictures/add';

/** The Markdown of the pictures among these files, each on its line. Null if there is none: the window imports the rest. */
export function takeFiles(files: File[], noteId: number): Promise<string> | null {
  const pictures = files.filter(isPicture);
  if (pictures.length === 0) return null;
  return addPictures(pictures, { noteId }).then((added) => added.map(embedOf).join('\n'));
}

/** For a note that no editor has open. */
export async function appendToNote(id: number, markdown: string): Promise<void> {
  const got = await act('note.get', { id });
  const text = got.ok ? got.value?.note.text.trimEnd() : undefined;
  if (text !== undefined) await act('note.update', { id, text: `${text}${text && '\n\n'}${markdown}\n` });
}
