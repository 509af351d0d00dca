import type { MarkdownIt, StateBlock } from 'markdown-it';

// What real notes hold, and CommonMark would leave as raw syntax.

const spaced = /https?:\/\/(?:[^\n()"]|\([^\n()]*\)){1,2000}(?=\))/iy;

/** `[words](https://example.org/Old Mill.md)` */
export function spacesInAddresses(parser: MarkdownIt): void {
  const strict = parser.helpers.parseLinkDestination;
  parser.helpers.parseLinkDestination = (text, start, end) => {
    spaced.lastIndex = start;
    const [address = ''] = spaced.exec(text) ?? [];
    // After a space may also come a title.
    const isSpaced = address.trim().includes(' ') && !/ ['(].*['()]$/.test(address) && spaced.lastIndex < end;
    return isSpaced ? { ok: true, pos: spaced.lastIndex, str: address.trim() } : strict(text, start, end);
  };
}

/** A formula between lines of `$$` is not typeset, and is shown as code. */
export function formulas(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const lineAt = (line: number): string => state.getLines(line, line + 1, state.blkIndent, false).trim();
  if (lineAt(first) !== '$$') return false;
  let last = first + 1;
  while (last < end && !['$$', ''].includes(lineAt(last))) last++;
  const content = state.getLines(first + 1, last, state.blkIndent, false);
  // Code shows a link as it was written, which may name a secret.
  if (last >= end || lineAt(last) === '' || content.includes('\uE000')) return false;
  if (!silent) Object.assign(state.push('code_block', 'code', 0), { content, map: [first, last + 1] });
  state.line = last + 1;
  return true;
}
