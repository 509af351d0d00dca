import { outsideCode, rangeOf, replaceRanges, type Range } from './code';

// What is the GM's alone, even in a public note. It is cut from the source, before anything is drawn or exported.

const frontMatter = /^\s*---[ \t]*\r?\n(?:([^]*?)\r?\n)??(?:---|\.\.\.)[ \t]*(?=\r?\n|$)/;

export function frontMatterOf(text: string): (Range & { yaml: string }) | null {
  const found = frontMatter.exec(text);
  return found && { ...rangeOf(found), yaml: found[1] ?? '' };
}

const findComments = outsideCode(String.raw`%%[^]*?(?:%%|(?![^]))|<!--[^]*?(?:-->|(?![^]))`);

/** One that is never closed hides all the rest, as in Obsidian. */
export function commentsIn(text: string): Range[] {
  return findComments(text).map(rangeOf);
}

/** The kinds of callout that are hidden. */
export const secretCallout = /^(secrets?|gm|mj)$/i;

const calloutStart =
  /^((?:\[\^[^\]\s]+\]:)?(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t]))*[ \t]*>)[ \t\u00a0\u202f]*\[!([^\]|\n]+)/gm;

function depthOf(marks: string): number {
  return marks.split('>').length - 1;
}

/** Markdown lets a quote run on without its `>`, so only a blank line or a heading outside it ends one. */
function secretCalloutsIn(text: string): Range[] {
  const found: Range[] = [];
  for (const { index: from, 1: marks = '', 2: kind = '' } of text.matchAll(calloutStart)) {
    if (!secretCallout.test(kind.trim()) || from < (found.at(-1)?.to ?? 0)) continue;
    const end = new RegExp(
      String.raw`\r?\n(?:[ \t]*>){0,${depthOf(marks) - 1}}[ \t]*(?:\r?\n|$|#{1,6} )`,
      'g',
    );
    end.lastIndex = from;
    found.push({ from, to: end.exec(text)?.index ?? text.length });
  }
  return found;
}

function without(text: string, ranges: Range[]): string {
  return replaceRanges(text, ranges, () => '');
}

/** A footnote is written apart from its call, which may have been hidden. */
function withoutOrphanFootnotes(text: string): string {
  const footnote = /^(?: {0,3}>)* {0,3}\[\^([^\]\s]+)\]:.*(?:\n(?!\s*\[\^|#).+|\n\s*\n(?: {4}|\t).+)*/gm;
  const called = new Set(text.replace(footnote, '').match(/\[\^[^[\]\s]+\]/g));
  return text.replace(footnote, (whole, label: string) => (called.has(`[^${label}]`) ? whole : ''));
}

/** With one `%%` too many, as while a comment is typed above another, there is no telling which of them pair up. */
function doubtfulIn(body: string, comments: Range[]): Range[] {
  const marked = comments.filter(({ from }) => body.startsWith('%%', from));
  const [first, last] = [marked[0], marked.at(-1)];
  if (!first || !last || body.slice(last.from + 2, last.to).endsWith('%%')) return [];
  return [{ from: first.from, to: last.to }];
}

/** In order, and apart. */
export function hiddenIn(body: string): Range[] {
  // Both are looked for in the same text: cutting one out first could break the other open.
  const comments = commentsIn(body);
  const hidden = [...comments, ...doubtfulIn(body, comments), ...secretCalloutsIn(body)].sort(
    (a, b) => a.from - b.from,
  );
  const apart: Range[] = [];
  for (const range of hidden) {
    const last = apart.at(-1);
    if (last && range.from <= last.to) last.to = Math.max(last.to, range.to);
    else apart.push(range);
  }
  return apart;
}

// A stray backtick turns a comment into code. When in doubt, it is secret.
const commentInCode = /%%(?:.|\n(?!\n))*%%|<!--[^]*?(?:-->|$)/g;

/** The text that players may get. */
export function withoutHidden(written: string): string {
  const text = written.replace(/\r\n?/g, '\n');
  const body = text.slice(frontMatterOf(text)?.to);
  const rest = without(body, hiddenIn(body)).replace(commentInCode, '');
  // A comment may have stood before a callout's marks.
  return withoutOrphanFootnotes(without(rest, secretCalloutsIn(rest)));
}

export const hiddenMark = '\uE002';

/** For taking a piece out of a note: each hidden character becomes `hiddenMark`, and every other keeps its place. */
export function withHiddenMarked(text: string): string {
  const start = frontMatterOf(text)?.to ?? 0;
  const body = text.slice(start);
  const marked = replaceRanges(body, hiddenIn(body), ({ from, to }) => hiddenMark.repeat(to - from));
  return hiddenMark.repeat(start) + marked.replace(commentInCode, ({ length }) => hiddenMark.repeat(length));
}
