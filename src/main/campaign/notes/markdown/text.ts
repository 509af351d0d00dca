import type { Token } from 'markdown-it';
import { escapeMarkdown } from '@shared/campaign/notes';
import { replaceRanges } from '@shared/markdown/code';
import { frontMatterOf, withoutHidden } from '@shared/markdown/hidden';
import { referencesIn, type Reference } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import type { Audience } from '../../visibility/audience';
import { targetOf } from '../../word-index/targets';
import { escapeOutsideCode } from '../outside-code';
import { embeddedIn, newNesting, type Drawn, type Nesting } from './embeds';
import { wordsFor } from './link-words';
import { parser } from './parser';

/** Only a parser can tell indented code from the inside of a list. */
function outsideIndentedCode(text: string, references: Reference[]): Reference[] {
  if (references.length === 0 || !/^( {4}|\t)/m.test(text)) return references;
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const code = tokens.flatMap(({ type, map }) =>
    type === 'code_block' && map ? [map.map((line) => starts[line] ?? text.length)] : [],
  );
  return references.filter(({ from }) => !code.some(([start = 0, end = 0]) => start <= from && from < end));
}

function withNames(db: Db, text: string, audience: Audience, nesting: Nesting): string {
  return replaceRanges(text, outsideIndentedCode(text, referencesIn(text)), (reference) => {
    const target = targetOf(db, reference, nesting.within.at(-1));
    const words = escapeMarkdown(wordsFor(db, reference, target, audience));
    const alone = /(^|\n)$/.test(text.slice(Math.max(0, reference.from - 1), reference.from));
    const embedded = alone && target && embeddedIn(db, reference, target, audience, nesting);
    if (!embedded) return words;
    const body = withNames(db, embedded.text, audience, embedded.nesting).trim();
    return `${`**${words}**\n\n${body}`.replace(/^/gm, '> ')}\n`;
  });
}

/** Unless the writer has escaped it. */
export const tagStart = /<(?<!(?<!\\)\\(?:\\\\)*<)(?=[a-z/!?])(?!https?:)/gi;

/** The body of a note, for a Markdown file that stands alone. Tags are escaped, since other readers would obey them. */
export function noteMarkdown(db: Db, { id, text }: Drawn, audience: Audience): string {
  const own = audience === 'players' ? withoutHidden(text) : text;
  const front = frontMatterOf(own);
  // In the middle of a file, it would be read as a rule and a heading.
  const properties = front?.yaml ? `${front.yaml.replace(/^/gm, '    ')}\n` : '';
  const body = withNames(db, own.slice(front?.to), audience, newNesting(id));
  return escapeOutsideCode(properties + body, tagStart, () => '&lt;');
}

/** A note's words on one line, for the GM, without their Markdown. `nameOf` may word a link by id. */
export function plainWords(text: string, nameOf: (link: Reference) => string | undefined): string {
  const body = text.slice(frontMatterOf(text)?.to);
  return replaceRanges(body, referencesIn(body), (link) => nameOf(link) ?? (link.alias || link.name))
    .replace(/^[ #>*+-]+(\[[ xX]\]|\[![^\]\n]*\][+-]?)?|[*_`]|==|%%|<!--|-->|<br ?\/?>|^\|?[ :|-]+\|$/gm, '')
    .replace(/[\s|]+/g, ' ')
    .trim();
}
