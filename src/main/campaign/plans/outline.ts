import { mostScenes, mostSecrets } from '@shared/campaign/plans';
import { wordsOf } from '@shared/language/text';
import { holds, type Range } from '@shared/markdown/code';
import { withoutHidden } from '@shared/markdown/hidden';
import { lineMarks } from '../notes/markdown/lines';
import { Source } from '../notes/markdown/source';

/** A scene or a secret, as it stands in a plan's text. */
export interface Written extends Range {
  line: number;
  /** Markdown: a scene's heading, or a secret's own paragraph. */
  title: string;
  /** The same, less hidden text. */
  publicTitle: string;
  /** What it is told from its namesakes by: the text under a heading, or all of a secret. */
  body: string;
}

export interface Secret extends Written {
  ticked: boolean;
}

/** Its ranges are in `text`, whose lines all end in `\n`. */
export interface Outline {
  text: string;
  /** Before the first scene or list of secrets. */
  opening: Range;
  scenes: Written[];
  secrets: Secret[];
  /** What is under each heading of secrets that belongs to no scene. */
  lists: Range[];
}

const noun = '(?:secrets?|clues?|revelations?|reveals?|indices?)';
const verb = '(?:to (?:reveal|discover|be revealed)|a (?:reveler|decouvrir|devoiler))';
const secretsHeading = new RegExp(
  `^(?:\\d+ )?(?:(?:the|les|l) )?(?:${noun}(?: (?:and |et )?${noun})*(?: ${verb})?|${verb})(?: \\d+)?$`,
);

/** The whole heading must say so: “The secret door” is a scene. */
export function announcesSecrets(heading: string): boolean {
  return secretsHeading.test(wordsOf(withoutHidden(heading).replace(/\(.*\)/, '')).join(' '));
}

interface Heading extends Written {
  level: number;
  /** Where what is under it begins. */
  under: number;
  ofSecrets: boolean;
}

/** Part of these lines: what is left once `marks` are taken from its two ends. */
function wordsIn(source: Source, lines: Range, marks: RegExp): Pick<Written, 'title' | 'publicTitle'> {
  const [written, told] = [source.text.slice(lines.from, lines.to), source.publicText(lines)];
  return { title: written.replace(marks, '').trim(), publicTitle: told.replace(marks, '').trim() };
}

function isHiddenAt(source: Source, from: number): boolean {
  return source.hides({ from, to: from + 1 });
}

function headingsIn(source: Source): Heading[] {
  return source.blocks.flatMap(({ type, level, tag, map, markup }) => {
    // A line of dashes under a paragraph is meant as a rule more often than as a heading.
    if (type !== 'heading_open' || level > 0 || !map || !markup.startsWith('#')) return [];
    const lines = source.lines(map[0]);
    if (isHiddenAt(source, lines.from)) return [];
    const words = wordsIn(source, lines, /^ *#+| #+ *$/g);
    const ofSecrets = announcesSecrets(words.title);
    return { ...lines, ...words, line: map[0], level: Number(tag[1]), under: lines.to, ofSecrets, body: '' };
  });
}

const boxMarks = new RegExp(String.raw`${lineMarks}\[(.)\](?=\s|$)`);

/** Each reaches to the end of its item, or to the next box in it. */
export function boxesIn(source: Source): Secret[] {
  const boxes = source.blocks.flatMap(({ type, map }, at) => {
    const paragraph = source.blocks[at + 1];
    if (type !== 'list_item_open' || !map || paragraph?.type !== 'paragraph_open' || !paragraph.map)
      return [];
    const own = source.lines(...paragraph.map);
    const tick = boxMarks.exec(source.text.slice(own.from, own.to))?.[1];
    if (!tick || isHiddenAt(source, own.from)) return [];
    const words = wordsIn(source, own, boxMarks);
    const item = source.lines(paragraph.map[0], map[1]);
    return { ...item, ...words, line: paragraph.map[0], body: words.title, ticked: tick !== ' ' };
  });
  return boxes.map((box, at) => ({ ...box, to: Math.min(box.to, boxes[at + 1]?.from ?? Infinity) }));
}

/** Any `##` heading is a scene, unless it announces secrets. Those may also be under a lesser heading, in a scene. */
export function outlineOf(written: string): Outline {
  const source = new Source(written);
  const { text } = source;
  const headings = headingsIn(source);
  const titles = new Set(headings.filter((one) => one.level === 2 && !one.ofSecrets).slice(0, mostScenes));
  const parts = headings.filter((one) => titles.has(one) || (one.ofSecrets && one.level <= 2));
  const scenes = parts.flatMap((heading, at) => {
    const { line, title, publicTitle, from, under } = heading;
    const to = parts[at + 1]?.from ?? text.length;
    return heading.ofSecrets ? [] : { line, title, publicTitle, from, to, body: text.slice(under, to) };
  });
  const sections = headings
    .filter(({ ofSecrets }) => ofSecrets)
    .slice(0, mostSecrets)
    .map(({ from, under, level }) => {
      const next = headings.find((one) => one.from > from && one.level <= Math.max(level, 2));
      return { from: under, to: next?.from ?? text.length };
    });
  const opening = { from: 0, to: parts[0]?.from ?? text.length };
  const apart = sections.filter((one) => !sections.some((other) => other !== one && holds(other, one)));
  return {
    text,
    opening,
    scenes,
    secrets: boxesIn(source)
      .filter((box) => box.title && sections.some((section) => holds(section, box)))
      .slice(0, mostSecrets),
    lists: apart.filter((list) => ![opening, ...scenes].some((part) => holds(part, list))),
  };
}
