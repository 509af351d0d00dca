import type { StateCore, StateInline } from 'markdown-it';
import { tagPattern } from '@shared/markdown/labels';
import { attempt } from '@shared/problems';
import { readFormula } from '@main/rules/dice/formula';
import { pageOf } from './page';

export const dicePattern = String.raw`(?<![\p{L}\p{N}_.'’-])\d{0,3}[dD](?:\d{1,4}|%)(?:k[hl]?\d)?(?: ?[+−-] ?\d{1,3}(?:d\d{1,4})?)*(?![\p{L}\p{N}_])`;
// Obsidian's name for a paragraph, which it does not show.
const blockId = String.raw`(?:^| )\^[a-zA-Z\d-]{4,}$`;
const special = new RegExp(`(?<tag>${tagPattern})|(?<dice>${dicePattern})|${blockId}`, 'gu');

/** Tags and dice, in text that is not already a link. */
export function tagsAndDice({ tokens, env, md }: StateCore): void {
  const { pieces, live } = pageOf(env);
  function draw(source: string, tag?: string, roll?: string): string {
    const text = md.utils.escapeHtml(source);
    if (tag)
      return live ? `<button type="button" class="tag" data-tag="${text.slice(1)}">${text}</button>` : text;
    if (!roll) return '';
    const rolls = live && attempt(() => readFormula(roll)).ok;
    return rolls ? `<button type="button" class="roll" data-roll="${text}">${text}</button>` : text;
  }
  let inLink = false;
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    if (token.tag === 'a') inLink = token.nesting > 0;
    if (token.type !== 'text' || inLink) continue;
    token.content = token.content.replace(special, (source, tag?: string, roll?: string) =>
      pieces.add({ source, html: draw(source, tag, roll) }),
    );
  }
}

const breakTag = /<br ?\/?>/iy;

/** A table's cell has no other way to break a line. Any other tag is text. */
export function lineBreaks(state: StateInline, silent: boolean): boolean {
  breakTag.lastIndex = state.pos;
  if (!breakTag.test(state.src)) return false;
  if (!silent) state.push('hardbreak', 'br', 0);
  state.pos = breakTag.lastIndex;
  return true;
}
