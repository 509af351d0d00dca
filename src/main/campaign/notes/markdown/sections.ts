import { outsideCode } from '@shared/markdown/code';
import { nameKey } from '@shared/markdown/references';

const findHeadings = outsideCode(String.raw`^(?<level>#{1,6})[ \t]+(?<title>.*)`);

/** The lines under a heading, up to the next of its rank, or the paragraph that ends on `^name`. Null if there is none. */
export function sectionOf(text: string, heading: string): { from: number; to: number } | null {
  if (heading.startsWith('^')) {
    const paragraph = [...text.matchAll(/.+(?:\n.+)*/g)].find(([words]) => words.trimEnd().endsWith(heading));
    return paragraph ? { from: paragraph.index, to: paragraph.index + paragraph[0].length } : null;
  }
  const headings = findHeadings(text).map(({ index, groups }) => ({
    from: index,
    level: groups?.level?.length ?? 0,
    key: nameKey(groups?.title ?? ''),
  }));
  const start = headings.find(({ key }) => key === nameKey(heading));
  if (!start) return null;
  const next = headings.find(({ from, level }) => from > start.from && level <= start.level);
  return { from: start.from, to: next?.from ?? text.length };
}
