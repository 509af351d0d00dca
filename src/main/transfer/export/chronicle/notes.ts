import type { Owner } from '@shared/campaign/notes';
import { noteHtml } from '@main/campaign/notes/markdown/html';
import { noteMarkdown } from '@main/campaign/notes/markdown/text';
import { notesOn } from '@main/campaign/notes/notes';
import type { Note } from './blocks';
import type { Chronicle } from './outline';

/** The notes that these readers may see. The caller has made sure that they may see the owner. */
export function notesOf({ db, players }: Chronicle, owner: Owner): Note[] {
  const audience = players ? 'players' : 'gm';
  return notesOn(db, owner, audience)
    .filter(({ title, text }) => (title + text).trim())
    .map((note) => ({
      type: 'note',
      title: note.title,
      // Its first line keeps its indentation, which may be what makes it code.
      markdown: noteMarkdown(db, note, audience)
        .replace(/^\s*\n/, '')
        .trimEnd(),
      html: noteHtml(db, note, audience),
      secret: note.secret,
    }));
}
