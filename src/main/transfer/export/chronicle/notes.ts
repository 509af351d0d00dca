import type { Note as Written, Owner } from '@shared/campaign/notes';
import { noteHtml } from '@main/campaign/notes/markdown/html';
import { noteMarkdown } from '@main/campaign/notes/markdown/text';
import { notesOn } from '@main/campaign/notes/notes';
import { relationsMarkdown, tiesMarkdown } from '../../ties';
import type { Note } from './blocks';
import type { Chronicle } from './outline';

function blockOf({ db, players }: Chronicle, note: Pick<Written, 'id' | 'title' | 'text' | 'secret'>): Note {
  const audience = players ? 'players' : 'gm';
  return {
    type: 'note',
    title: note.title,
    // Its first line keeps its indentation, which may be what makes it code.
    markdown: noteMarkdown(db, note, audience)
      .replace(/^\s*\n/, '')
      .trimEnd(),
    html: noteHtml(db, note, audience),
    secret: note.secret,
  };
}

/** The notes that these readers may see, then the owner's relations. The caller has made sure that they may see the owner. */
export function notesOf(chronicle: Chronicle, owner: Owner): Note[] {
  const { db, players, t } = chronicle;
  const written = notesOn(db, owner, players ? 'players' : 'gm').map((note) => {
    const ties = tiesMarkdown(chronicle, note);
    return ties ? { ...note, text: `${note.text}\n\n${ties}` } : note;
  });
  const text =
    owner && owner.kind !== 'session' ? relationsMarkdown(chronicle, { kind: owner.kind, id: owner.id }) : '';
  return [...written, ...(text ? [{ id: 0, title: t.relations, text, secret: false }] : [])]
    .filter((note) => (note.title + note.text).trim())
    .map((note) => blockOf(chronicle, note));
}
