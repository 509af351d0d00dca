import type { StateCore, Token } from 'markdown-it';
import { capitalised } from '@shared/language/text';
import { secretCallout } from '@shared/markdown/hidden';
import { readCallout } from '@shared/markdown/labels';
import { nameKey } from '@shared/markdown/references';
import { pageOf } from './page';
import { dieOfTable } from './playable';

// Obsidian's blocks. These rules run once the blocks are known, and before their text is read.

function paragraphOf(state: StateCore, content: string, name?: string): Token[] {
  const open = new state.Token('paragraph_open', 'p', 1);
  const inline = Object.assign(new state.Token('inline', '', 0), { content, children: [] });
  const close = new state.Token('paragraph_close', 'p', -1);
  if (name) open.attrSet('class', name);
  return [Object.assign(open, { block: true }), inline, Object.assign(close, { block: true })];
}

/** Gives each paragraph, with the token before it, to `change`, which may give the tokens to take its place. */
function changeParagraphs(
  state: StateCore,
  change: (inline: Token, before: Token | undefined) => Token[] | undefined,
): void {
  const { tokens } = state;
  const changed: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [token, inline] = [tokens[at], tokens[at + 1]];
    const others = token?.type === 'paragraph_open' && inline ? change(inline, tokens[at - 1]) : undefined;
    if (others) at += 2;
    for (const each of others ?? (token ? [token] : [])) changed.push(each);
  }
  state.tokens = changed;
}

function styleOf(kind: string): string {
  if (secretCallout.test(kind)) return 'callout gm-only';
  return readCallout.test(kind) ? 'callout read' : 'callout';
}

/** `> [!read] A title` */
export function callouts(state: StateCore): void {
  changeParagraphs(state, ({ content }, quote) => {
    const [, kind, title = '', body] =
      /^\[!([^\]|\n]+)(?:\|[^\]\n]*)?\][+-]? *(.*)(?:\n([^]*))?$/.exec(content) ?? [];
    if (quote?.type !== 'blockquote_open' || !kind) return undefined;
    const style = styleOf(kind.trim());
    quote.attrSet('class', style);
    // Our own kinds are keywords in any language, so the screen names them itself.
    const name = title || (style === 'callout' ? capitalised(kind) : '');
    const heading = name ? paragraphOf(state, name, 'title') : [];
    return body ? [...heading, ...paragraphOf(state, body)] : heading;
  });
}

/** `- [ ] To do` */
export function boxes(state: StateCore): void {
  const { pieces, live } = pageOf(state.env);
  changeParagraphs(state, (inline, item) => {
    const [source, tick] = /^\[(.)\](?=\s|$)/.exec(inline.content) ?? [];
    if (item?.type !== 'list_item_open' || !source) return undefined;
    const ticked = tick !== ' ';
    const html = live
      ? `<input type="checkbox" data-line="${String(inline.map?.[0])}"${ticked ? ' checked' : ''}>`
      : ticked
        ? '☑'
        : '☐';
    item.attrSet('class', 'box');
    const rest = inline.content.slice(source.length);
    inline.content = pieces.add({ html, source }) + rest;
    return undefined;
  });
}

/** An embedded note, or a card, is a block of its own when it is alone on its line. */
export function lonePieces(state: StateCore): void {
  const { pieces } = pageOf(state.env);
  changeParagraphs(state, ({ content }) => {
    const lines = content.split('\n');
    if (!lines.some((line) => pieces.alone(line)?.block)) return undefined;
    const tokens: Token[] = [];
    const waiting: string[] = [];
    const flush = (): void => {
      if (waiting.length > 0) tokens.push(...paragraphOf(state, waiting.splice(0).join('\n')));
    };
    for (const line of lines) {
      const block = pieces.alone(line)?.block;
      if (!block) {
        waiting.push(line);
        continue;
      }
      flush();
      tokens.push(Object.assign(new state.Token('html_block', '', 0), { content: block(), block: true }));
    }
    flush();
    return tokens;
  });
}

const actedOn = ['table_open', 'bullet_list_open', 'ordered_list_open', 'blockquote_open'];

/** On the GM's screen, what can be acted on says which line it begins on, and a heading its name. */
export function landmarks({ tokens, env, md }: StateCore): void {
  const { pieces, live } = pageOf(env);
  if (!live) return;
  for (const [at, token] of tokens.entries()) {
    if (token.map && actedOn.includes(token.type)) token.attrSet('data-line', token.map[0]);
    const [die, header] = [token.type === 'table_open' && dieOfTable(tokens, at), tokens[at + 4]];
    if (die && header) {
      token.attrSet('data-die', die);
      // It is rolled with its table, and is no button of its own.
      header.content = header.content.replace(
        die,
        pieces.add({ html: md.utils.escapeHtml(die), source: die }),
      );
    }
    if (token.type === 'heading_open')
      token.attrSet('data-heading', nameKey(pieces.put(tokens[at + 1]?.content ?? '', 'source')));
  }
}
