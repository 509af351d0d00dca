import MarkdownIt from 'markdown-it';

// Readers differ on what is code, in a table or after a bare address, and so does one reader once a note is quoted.
const readers = [new MarkdownIt({ linkify: true }), new MarkdownIt('commonmark', { html: false })];

const [opening, closing] = ['\ue000', '\ue001'];

/** The marks that stand in code, for one reader. */
function marksInCode(reader: (typeof readers)[number], text: string): Set<string> {
  const code = reader
    .parse(text, {})
    .flatMap((token) => token.children ?? [token])
    .filter(({ type }) => ['fence', 'code_block', 'code_inline'].includes(type));
  return new Set(code.flatMap(({ content }) => content.match(/(?<=\ue000)\d+(?=\ue001)/g) ?? []));
}

/**
 * Escapes what a global pattern finds in Markdown, except in code, where an escape would be shown. Each find is
 * escaped and marked with its place, and the parsers tell which marks landed in code.
 */
export function escapeOutsideCode(text: string, pattern: RegExp, escape: (found: string) => string): string {
  // The text's own could pass for marks.
  if (/[\ue000\ue001]/.test(text)) return text.replace(pattern, escape);
  const marked = text.replace(pattern, (found, at: number) => `${escape(found)}${opening}${at}${closing}`);
  if (marked === text) return text;
  const readings = [marked, marked.replace(/^/gm, '> ')].flatMap((form) =>
    readers.map((reader) => marksInCode(reader, form)),
  );
  return text.replace(pattern, (found, at: number) =>
    readings.every((inCode) => inCode.has(String(at))) ? found : escape(found),
  );
}
