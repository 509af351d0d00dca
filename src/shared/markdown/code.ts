/** A fenced block, even in a list. Unclosed, it runs to the end of the text, or of the quote that it is in. */
const fence = String.raw`\`{3,}(?=[^\`\n]*$)|~{3,}`;
const item = String.raw`(?:[-*+]|\d+[.)])[ \t]`;
const plain = String.raw`(?:${item})?(?<fence>${fence})[^]*?(?:\n[ \t]*\k<fence>[\`~]*[ \t]*$|(?![^]))`;
const quoted = String.raw`>[ \t>]*(?:${item})?(?<inner>${fence})[^]*?(?:\n[ \t]*>[ \t>]*\k<inner>[\`~]*[ \t]*$|(?=\n(?![ \t]*>))|(?![^]))`;
const fenced = String.raw`^[ \t]*(?:${plain}|${quoted})`;
/** A span stays within one paragraph, item, row or heading: two stray backticks would hide what lies between them. */
const sameBlock = String.raw`\n(?![ \t>]*(?:\r?\n|${item}|#{1,6} |\|))(?<!^#{1,6} .{0,2000}\r?\n)`;
const span = String.raw`(?<!\`)(?<ticks>\`+)(?!\`)(?:[^\n]|${sameBlock}){1,2000}?(?<!\`)\k<ticks>(?!\`)`;
const escaped = String.raw`\\[^\s\w]`;

/** Makes a finder of the matches of `pattern` that are neither in code nor behind a backslash. */
export function outsideCode(pattern: string): (text: string) => RegExpExecArray[] {
  const any = new RegExp(`(?<skipped>${fenced}|${span}|${escaped})|${pattern}`, 'gm');
  return (text) => [...text.matchAll(any)].filter(({ groups }) => groups?.skipped === undefined);
}

export interface Range {
  from: number;
  to: number;
}

export function rangeOf({ index, 0: found }: RegExpExecArray): Range {
  return { from: index, to: index + found.length };
}

/** The ranges are in order, and apart. */
export function replaceRanges<Found extends Range>(
  text: string,
  ranges: Found[],
  replacement: (found: Found) => string,
): string {
  const pieces = ranges.map(
    (range, index) => text.slice(ranges[index - 1]?.to, range.from) + replacement(range),
  );
  return pieces.join('') + text.slice(ranges.at(-1)?.to);
}

/** Whether the second begins within the first. */
export function holds(outer: Range, { from }: Range): boolean {
  return outer.from <= from && from < outer.to;
}
