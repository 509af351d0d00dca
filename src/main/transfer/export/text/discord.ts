import { convert } from 'html-to-text';
import type { Lang } from '@shared/language/lang';
import type { Block } from '../chronicle/blocks';
import { escapeStart, isEvent, Markup, type Dialect } from './markup';

/** Discord takes 2,000 characters a message. The rest is room for a word from whoever pastes it. */
const longestPart = 1950;
const longestLine = 1500;
/** From this length on, a heading would rather open the next message. */
const fullEnough = 1200;

const zeroWidthSpace = '\u200b';

/** A backslash inside an address would break the link, and Discord reads no markup there. */
const addressOrMark = /(https?:\/\/[^\s<]+)|[\\`*_[\]<>~|#]/g;

/** An `@` in a web or mail address names nobody, and a space there would break the address. */
const addressOrAt = /((?:https?:\/\/|\w\.[a-z]{2,}\/)[^\s<]*|\w@(?!everyone|here)(?=[\w.-]+\.[a-z]{2}))|@/gi;

function escape(text: string): string {
  return text
    .replace(addressOrMark, (found, address?: string) => address ?? `\\${found}`)
    .replace(
      addressOrAt,
      // These two may ping even from an address.
      (_, address?: string) => address?.replace(/@(?=everyone|here)/g, '%40') ?? `@${zeroWidthSpace}`,
    );
}

const discord: Dialect = {
  escape,
  deepestHeading: 3,
  lineBreak: '\n',
  note: ({ html }) =>
    convert(html, {
      wordwrap: false,
      selectors: [
        { selector: 'ul', options: { itemPrefix: '• ' } },
        { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: false } },
        { selector: 'img', format: 'skip' },
        { selector: 'table', format: 'dataTable' },
      ],
    })
      .split('\n')
      .map((line) => escapeStart(escape(line.trim())))
      .join('\n'),
};

const graphemes = new Intl.Segmenter();

/** After a sentence if there is one, else after a word, else between two whole characters. */
function cutOf(line: string): number {
  const start = line.slice(0, longestLine);
  for (const ending of [/^.*[.!?…»”] /s, /^.* /s]) {
    const length = ending.exec(start)?.[0].length ?? 0;
    if (length > longestLine / 2) return length;
  }
  const whole = graphemes.segment(line.slice(0, longestLine + 50)).containing(longestLine)?.index ?? 0;
  const cut = whole > longestLine / 2 ? whole : longestLine;
  // An escape stays with what it defuses.
  return /(?<!\\)(\\\\)*\\$|@$/.test(line.slice(0, cut)) ? cut - 1 : cut;
}

/** A line in pieces that each fit a message. A quotation stays one. */
function piecesOf(line: string): string[] {
  const quote = line.startsWith('> ') ? '> ' : '';
  const pieces: string[] = [];
  let rest = line;
  while (rest.length > longestLine) {
    const cut = cutOf(rest);
    pieces.push(rest.slice(0, cut).trimEnd());
    rest = quote + escapeStart(rest.slice(cut).trimStart());
  }
  return [...pieces, rest];
}

function isHeading(block: Block): boolean {
  return block.type === 'heading' || (block.type === 'entry' && block.level !== undefined);
}

/** Packs a chronicle into messages. One ends between two entries where it can, and never on a heading. */
export class DiscordParts {
  readonly #markup: Markup;
  readonly #parts: string[] = [];
  #current = '';
  /** Headings that wait to go wherever their first line goes. */
  #headings = '';
  #previous: Block | undefined;

  constructor(lang: Lang) {
    this.#markup = new Markup(discord, lang);
  }

  add(blocks: Block[]): void {
    for (const block of blocks) {
      const text = this.#markup.block(block).replace(/\n(> )?\n/g, '\n');
      if (isHeading(block)) {
        if (this.#current.length > fullEnough) this.#close();
        this.#headings += `${text}\n`;
      } else {
        const tight = !this.#headings && isEvent(block) && isEvent(this.#previous);
        this.#place(text, tight ? '\n' : '\n\n');
      }
      this.#previous = block;
    }
  }

  addAlone(moment: Parameters<Markup['entry']>[0]): void {
    this.#place(this.#markup.entry(moment).replace(/^- /, ''), '\n');
  }

  finish(): string[] {
    if (this.#headings) this.#place('', '\n\n');
    this.#close();
    return this.#parts;
  }

  #place(body: string, gap: string): void {
    const text = (this.#headings + body).trimEnd();
    const headingLines = this.#headings.split('\n').length;
    this.#headings = '';
    const lines = text.length > longestPart ? text.split('\n').flatMap(piecesOf) : [text];
    const opening = lines.slice(0, headingLines).join('\n');
    if (this.#current.length + gap.length + opening.length > longestPart) this.#close();
    for (const [index, line] of lines.entries()) {
      const before = index === 0 ? gap : '\n';
      if (this.#current.length + before.length + line.length > longestPart) this.#close();
      this.#current += this.#current ? before + line : line;
    }
  }

  #close(): void {
    if (this.#current.trim()) this.#parts.push(this.#current);
    this.#current = '';
  }
}
