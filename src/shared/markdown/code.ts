/** A fenced block, even in a quote or a list, or a span within one paragraph. An unclosed fence runs to the end. */
const fenced = String.raw`^[ \t>]*(?:[-*+] |\d+[.)] )?(?<fence>\`{3,}(?=[^\`\n]*$)|~{3,})[^]*?(?:\n[ \t>]*\k<fence>[\`~]*[ \t]*$|(?![^]))`;
const span = String.raw`(?<!\`)(?<ticks>\`+)(?!\`)(?:[^\n]|\n(?![ \t>]*\n)){1,2000}?(?<!\`)\k<ticks>(?!\`)`;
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
