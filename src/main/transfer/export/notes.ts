import { replaceLinks, writeLink, type Link, type Owner } from '@shared/notes';
import { noteHtml, noteMarkdown } from '@main/campaign/notes/markdown';
import { notesOn } from '@main/campaign/notes/notes';
import type { Db } from '@main/storage/db';
import type { Note } from './blocks';
import type { Telling } from './outline';

/** Hidden in some fight, past or to come, and never seen by the players. A chronicle outlasts the fight. */
function stillLurks(db: Db, { kind, id }: Link): boolean {
  const lurking = `SELECT 1 FROM combatant WHERE characterId = ? AND hidden AND NOT EXISTS (
    SELECT 1 FROM entry_subject JOIN entry ON entry.id = entryId
    WHERE entry_subject.characterId = combatant.characterId AND NOT secret)`;
  return kind === 'character' && db.get<object>(lurking, id) !== undefined;
}

/** The notes that these readers may see. The caller has made sure that they may see the owner. */
export function notesOf({ db, players }: Telling, owner: Owner): Note[] {
  const audience = players ? 'players' : 'gm';
  return notesOn(db, owner, audience)
    .filter(({ title, text }) => (title + text).trim())
    .map(({ title, secret, text: written }) => {
      const text = replaceLinks(written, (link) => (players && stillLurks(db, link) ? '…' : writeLink(link)));
      const markdown = noteMarkdown(db, { text }, audience).trim();
      return { type: 'note', title, markdown, html: noteHtml(db, { text }, audience), secret };
    });
}
