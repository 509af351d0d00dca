import MarkdownIt from 'markdown-it';
import {
  escapeMarkdown,
  replaceLinks,
  targetOf,
  writeLink,
  type Note,
  type NoteView,
} from '@shared/campaign/notes';
import type { Db } from '@main/storage/db';
import { placeOf } from '../kinds';
import type { Audience } from '../visibility/audience';
import { publicName } from '../visibility/links';
import { follow } from './links';
import { escapeOutsideCode } from './outside-code';

// HTML is off and pictures are not fetched: a note is text, whatever it holds.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable('image');

const webAddress = /^(https?|mailto):/i;

markdown.validateLink = (url) => webAddress.test(url) || targetOf(url) !== null;

markdown.renderer.rules.link_open = (tokens, index, _, env) => {
  const url = String(tokens[index]?.attrGet('href'));
  const target = targetOf(url);
  if (target) return `<a class="mention" href="#/${placeOf((env as { db: Db }).db, target)}">`;
  return `<a href="${markdown.utils.escapeHtml(url)}" target="_blank" rel="noreferrer">`;
};

/** Each `@` link becomes the name by which these readers know its target. */
function withNames(db: Db, text: string, audience: Audience): string {
  return replaceLinks(text, (link) => {
    const { name } = follow(db, link) ?? link;
    return escapeMarkdown(audience === 'gm' ? name : publicName(db, link, name));
  });
}

/** Unless the writer has escaped it. */
export const tagStart = /<(?<!(?<!\\)\\(?:\\\\)*<)(?=[a-z/!?])(?!https?:)/gi;

/** The body of a note, for a Markdown file. Tags are escaped, since other readers would obey them. */
export function noteMarkdown(db: Db, { text }: Pick<Note, 'text'>, audience: Audience): string {
  return escapeOutsideCode(withNames(db, text, audience), tagStart, () => '&lt;');
}

/** The body of a note, for an exported page or the player display. Safe to insert as it is. */
export function noteHtml(db: Db, { text }: Pick<Note, 'text'>, audience: Audience): string {
  return markdown.render(withNames(db, text, audience), { db });
}

/**
 * For the GM's screen, where links lead somewhere. One whose target is deleted reads as plain text. The text to edit
 * keeps the words that were written: they may be all that the players are to know.
 */
export function noteView(db: Db, note: Note): NoteView {
  const linked = replaceLinks(note.text, (link) => {
    const current = follow(db, link);
    return current ? writeLink(current) : escapeMarkdown(link.name);
  });
  return { ...note, html: markdown.render(linked, { db }) };
}
