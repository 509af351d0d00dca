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
import { lineStartsIn } from './lines';
import { wordsFor } from './link-words';
import { parser } from './parser';

/** Only a parser can tell indented code from the inside of a list. */
function inIndentedCode(text: string, references: Reference[]): Set<Reference> {
  if (references.length === 0 || !/^( {4}|\t)/m.test(text)) return new Set();
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  const starts = lineStartsIn(text);
  const code = new Uint8Array(text.length);
  for (const { type, map } of tokens)
    if (type === 'code_block' && map) code.fill(1, starts[map[0]], starts[map[1]]);
  return new Set(references.filter(({ from }) => code[from]));
}

function withNames(db: Db, text: string, audience: Audience, nesting: Nesting): string {
  const references = referencesIn(text);
  const code = inIndentedCode(text, references);
  return replaceRanges(text, references, (reference) => {
    const target = targetOf(db, reference, nesting.within.at(-1));
    if (code.has(reference)) {
      // As it was written, it could name a secret.
      const leadsIn = audience === 'players' && (target ?? reference.target);
      return leadsIn ? wordsFor(db, reference, target, audience) : text.slice(reference.from, reference.to);
    }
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
