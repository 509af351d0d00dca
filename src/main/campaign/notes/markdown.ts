import MarkdownIt from 'markdown-it';
import { escapeMarkdown, replaceLinks, writeLink, type Note, type NoteView } from '@shared/notes';
import type { Db } from '@main/storage/db';
import { follow, isSecret } from './links';
import type { Audience } from './notes';

// HTML is off and pictures are not fetched: a note is text, whatever it holds.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable('image');

const webAddress = /^(https?|mailto):/i;
const ownAddress = /^(character|world|note):(\d+)$/;

markdown.validateLink = (url) => webAddress.test(url) || ownAddress.test(url);

markdown.renderer.rules.link_open = (tokens, index) => {
  const url = String(tokens[index]?.attrGet('href'));
  if (ownAddress.test(url)) return `<a class="mention" href="${url.replace(ownAddress, '#/$1s/$2')}">`;
  return `<a href="${markdown.utils.escapeHtml(url)}" target="_blank" rel="noreferrer">`;
};

/** Each `@` link becomes its target's name. For players, that of something secret is left out. */
function withNames(db: Db, text: string, audience: Audience): string {
  return replaceLinks(text, (link) =>
    audience === 'players' && isSecret(db, link) ? '…' : escapeMarkdown((follow(db, link) ?? link).name),
  );
}

/** The body of a note, for a Markdown file. Tags are escaped, since other readers would obey them. */
export function noteMarkdown(db: Db, { text }: Pick<Note, 'text'>, audience: Audience): string {
  return withNames(db, text, audience).replace(/<(?=[a-z/!?])(?!https?:)/gi, '&lt;');
}

/** The body of a note, for an exported page or the player display. Safe to insert as it is. */
export function noteHtml(db: Db, { text }: Pick<Note, 'text'>, audience: Audience): string {
  return markdown.render(withNames(db, text, audience));
}

/** For the GM's screen, where links lead somewhere. One whose target is deleted reads as plain text. */
export function noteView(db: Db, note: Note): NoteView {
  const text = replaceLinks(note.text, (link) => writeLink(follow(db, link) ?? link));
  const linked = replaceLinks(text, (link) =>
    follow(db, link) ? writeLink(link) : escapeMarkdown(link.name),
  );
  return { ...note, text, html: markdown.render(linked) };
}
