import type { Target } from '@shared/campaign/kinds';
import type { Note, NoteView } from '@shared/campaign/notes';
import { isPictureName } from '@shared/campaign/pictures';
import { replaceRanges } from '@shared/markdown/code';
import { propertiesOf } from '@shared/markdown/front-matter';
import { commentsIn, withoutHidden } from '@shared/markdown/hidden';
import { nameKey, referencesIn, type Reference } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { readOf, routeOf } from '../../kinds';
import type { Audience } from '../../visibility/audience';
import { targetOf } from '../../word-index/targets';
import { bodyOf, embeddedIn, newNesting, type Drawn, type Nesting } from './embeds';
import { wordsFor } from './link-words';
import type { Page, Reader } from './page';
import { escapeHtml, parser } from './parser';
import { picturePiece } from './pictures';
import { Pieces, withoutMarks, type Piece } from './pieces';
import { cardBlockOf, rollAttribute } from './playable';
import { versionOf } from './version';

interface Drawing extends Nesting {
  db: Db;
  reader: Reader;
}

function audienceOf({ reader }: Drawing): Audience {
  return reader === 'players' ? reader : 'gm';
}

function linkHtml(drawing: Drawing, reference: Reference, target: Target | null): string {
  const { db, reader } = drawing;
  const words = escapeHtml(wordsFor(db, reference, target, audienceOf(drawing)));
  if (reader !== 'screen' || (!target && (reference.target || !reference.name))) return words;
  if (!target && isPictureName(reference.name)) return `<span class="mention missing">${words}</span>`;
  if (!target)
    return `<button type="button" class="mention missing" data-create="${escapeHtml(reference.name)}">${words}</button>`;
  const heading = reference.heading && ` data-section="${escapeHtml(nameKey(reference.heading))}"`;
  return `<a class="mention" href="#/${routeOf(db, target)}"${heading}>${words}</a>`;
}

function embedHtml(drawing: Drawing, reference: Reference, target: Target): string | null {
  const { db, reader } = drawing;
  const embedded = embeddedIn(db, reference, target, audienceOf(drawing), drawing);
  if (!embedded) return null;
  const body = draw({ ...drawing, ...embedded.nesting }, embedded.text);
  const title = `<p class="title">${linkHtml(drawing, reference, target)}</p>`;
  const marks =
    reader === 'screen'
      ? ` data-note="${target.id}" data-version="${versionOf(readOf(db, target, 'text') ?? '')}"`
      : '';
  return `<section class="embed"${marks}>${title}${body}</section>\n`;
}

function pieceOf(drawing: Drawing, reference: Reference, written: string): Piece {
  const target = targetOf(drawing.db, reference, drawing.within.at(-1));
  const html = linkHtml(drawing, reference, target);
  // An indented paragraph is code, where a link as it was written could name a secret.
  const leadsIn = drawing.reader === 'players' && (target ?? reference.target);
  const source = leadsIn ? wordsFor(drawing.db, reference, target, 'players') : written;
  if (target?.kind === 'picture')
    return { ...picturePiece(drawing.db, drawing.reader, reference, target, html), source };
  const card = target && drawing.reader === 'screen' && cardBlockOf(drawing.db, target, html);
  if (card) return { html, source, block: card };
  if (!reference.embed || target?.kind !== 'note') return { html, source };
  return { html, source, block: () => embedHtml(drawing, reference, target) ?? `<p>${html}</p>\n` };
}

function withCommentsMarked(text: string, pieces: Pieces): string {
  const open = pieces.add({ html: '<span class="gm-only">', source: '' });
  const close = pieces.add({ html: '</span>', source: '' });
  return replaceRanges(text, commentsIn(text), ({ from, to }) =>
    text
      .slice(from, to)
      .replace(/^(%%|<!--)[ \t]*|(?<![ \t])[ \t]*(%%|-->)$|(%%|-->)$/g, '')
      .replace(/^([ \t>]*)([^\s>].*)/gm, (_, quoted: string, line: string) => quoted + open + line + close),
  );
}

function withPieces(drawing: Drawing, text: string, pieces: Pieces): string {
  return replaceRanges(text, referencesIn(text), (reference) => {
    const { embed, from, to } = reference;
    // Against a mark, the `_` of a caption would be inside a word.
    const gap = embed && /^_\p{L}/u.test(text.slice(to, to + 2)) ? ' ' : '';
    return pieces.add(pieceOf(drawing, reference, text.slice(from, to))) + gap;
  });
}

function draw(drawing: Drawing, body: string): string {
  const { db, reader, within, left } = drawing;
  const live = reader === 'screen';
  const pieces = new Pieces();
  const page: Page = {
    pieces,
    live,
    docId: `${within.at(-1) ?? 0}-${left.embeds}`,
    rollOf: (code) => (live ? rollAttribute(db, code) : undefined),
  };
  return parser.render(withPieces(drawing, withCommentsMarked(withoutMarks(body), pieces), pieces), page);
}

function propertiesHtml(drawing: Drawing, text: string): string {
  const pieces = new Pieces();
  const rows = propertiesOf(withoutMarks(text)).map(([name, values]) => {
    const said = values.map((value) => pieces.put(escapeHtml(withPieces(drawing, value, pieces)), 'html'));
    return said.length > 0 ? `<dt>${escapeHtml(name)}</dt><dd>${said.join(name ? ', ' : '<br>')}</dd>` : '';
  });
  return rows.some(Boolean) ? `<dl class="properties gm-only">${rows.join('')}</dl>\n` : '';
}

/** The body of a note. Safe to insert as it is. */
export function noteHtml(db: Db, { id, text }: Drawn, reader: Reader): string {
  const drawing = { db, reader, ...newNesting(id) };
  if (reader === 'players') return draw(drawing, withoutHidden(text));
  return propertiesHtml(drawing, text) + draw(drawing, bodyOf(text));
}

/** The text to edit keeps the words that were written: they may be all that the players are to know. */
export function noteView(db: Db, note: Note): NoteView {
  return { ...note, html: noteHtml(db, note, 'screen'), version: versionOf(note.text) };
}
