import { footnote } from '@mdit/plugin-footnote';
import MarkdownIt, { type RendererRule } from 'markdown-it';
import mark from 'markdown-it-mark';
import { boxes, callouts, landmarks, lonePieces } from './blocks';
import { lineBreaks, tagsAndDice } from './inline';
import { formulas, spacesInAddresses } from './lenient';
import { pageOf } from './page';

// No tag of the writer's gets through, and nothing is fetched: a note is text, whatever it holds.
export const parser = new MarkdownIt({ html: false, breaks: true, linkify: true }).use(footnote).use(mark);
export const { escapeHtml } = parser.utils;

// Whatever points into the campaign has been taken out before, as a piece.
parser.validateLink = (url) => /^(https?|mailto):/i.test(url);

for (const rule of [callouts, boxes, lonePieces, landmarks])
  parser.core.ruler.before('inline', rule.name, rule);
parser.core.ruler.before('text_join', 'tags and dice', tagsAndDice);
parser.use(spacesInAddresses).block.ruler.before('fence', 'formulas', formulas);
parser.inline.ruler.push('line breaks', lineBreaks);

function webLink(url: unknown): string {
  return `<a href="${escapeHtml(String(url))}" target="_blank" rel="noreferrer">`;
}

function code(wrap: (html: string) => string): RendererRule {
  return (tokens, at, _, env) =>
    wrap(escapeHtml(pageOf(env).pieces.put(tokens[at]?.content ?? '', 'source')));
}

const { rules } = parser.renderer;
rules.text = (tokens, at, _, env) => pageOf(env).pieces.put(escapeHtml(tokens[at]?.content ?? ''), 'html');
const inlineCode = code((html) => `<code>${html}</code>`);
rules.code_inline = (tokens, at, options, env, self) => {
  const text = tokens[at]?.content ?? '';
  const [name, value = ''] = pageOf(env).rollOf(text) ?? [];
  if (!name) return inlineCode(tokens, at, options, env, self);
  return `<button type="button" class="roll" ${name}="${escapeHtml(value)}">${escapeHtml(text)}</button>`;
};
rules.fence = rules.code_block = code((html) => `<pre><code>${html}</code></pre>\n`);
rules.link_open = (tokens, at) => webLink(tokens[at]?.attrGet('href'));
rules.image = (tokens, at, _, env) => {
  const url = String(tokens[at]?.attrGet('src'));
  // After a bar comes the width that Obsidian would give it.
  const words = tokens[at]?.content.replace(/\|\d+(x\d+)?$/, '') || url;
  return `${webLink(url)}${pageOf(env).pieces.put(escapeHtml(words), 'html')}</a>`;
};
