import { act } from '../../app/call';

export interface FileTaker {
  accepts: (file: File) => boolean;
  /** Stores the file, and gives the Markdown that stands for it. Null once it has told the GM why it could not. */
  take: (file: File, noteId: number) => Promise<string | null>;
}

/** What becomes of a file that is dropped or pasted into a note. Any other is the window's to import. */
const takers: FileTaker[] = [];

/** The Markdown of those that a note can take, each on its line. Null if it can take none. */
export function takeFiles(files: File[], noteId: number): Promise<string> | null {
  const taken = files.flatMap(
    (file) => takers.find(({ accepts }) => accepts(file))?.take(file, noteId) ?? [],
  );
  return taken.length > 0 ? Promise.all(taken).then((lines) => lines.filter(Boolean).join('\n')) : null;
}

/** For a note that no editor has open. */
export async function appendToNote(id: number, markdown: string): Promise<void> {
  const got = await act('note.get', { id });
  const text = got.ok ? got.value?.note.text.trimEnd() : undefined;
  if (text !== undefined) await act('note.update', { id, text: `${text}${text && '\n\n'}${markdown}\n` });
}
