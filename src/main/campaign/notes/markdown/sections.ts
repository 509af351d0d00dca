import { outsideCode, rangeOf, type Range } from '@shared/markdown/code';
import { nameKey } from '@shared/markdown/references';

const findHeadings = outsideCode(String.raw`^(?<level>#{1,6})[ \t]+(?<title>.*)`);

/** The lines under a heading, up to the next of its rank, or the paragraph that ends on `^name`. Null if there is none. */
export type SectionFinder = (heading: string) => Range | null;

/** Reads the text once, for a note that many links lead into. */
export function sectionsOf(text: string): SectionFinder {
  const sections = new Map<string, Range>();
  const nextOfRank = Array<number>(7).fill(text.length);
  // From the end, so that of two namesakes the first is kept.
  for (const { index: from, groups } of findHeadings(text).toReversed()) {
    const level = groups?.level?.length ?? 0;
    sections.set(nameKey(groups?.title ?? ''), { from, to: nextOfRank[level] ?? text.length });
    nextOfRank.fill(from, level);
  }
  let named: RegExpExecArray[] | undefined;
  return (heading) => {
    if (!heading.startsWith('^')) return sections.get(nameKey(heading)) ?? null;
    named ??= [...text.matchAll(/.+(?:\n.+)*/g)].filter(([words]) => words.includes('^'));
    const paragraph = named.find(([words]) => words.trimEnd().endsWith(heading));
    return paragraph ? rangeOf(paragraph) : null;
  };
}
