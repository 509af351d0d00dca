import type { Range } from '@shared/markdown/code';

/** A plan's text less one of its scenes or secrets. */
export function withoutRange(text: string, { from, to }: Range): string {
  return text.slice(0, from) + text.slice(to).replace(/^\n/, '');
}

/** `block` on lines of its own at `at`. A list's item stays against the item before it. */
export function withBlock(text: string, at: number, block: string): string {
  const [before, after] = [text.slice(0, at).replace(/\s+$/, ''), text.slice(at).replace(/^\n+/, '')];
  const inList =
    block.startsWith('- ') && /^(?:[-*+] |[ \t]+\S|#)/.test(before.slice(before.lastIndexOf('\n') + 1));
  return `${before}${before && (inList ? '\n' : '\n\n')}${block}\n${after && `\n${after}`}`;
}
