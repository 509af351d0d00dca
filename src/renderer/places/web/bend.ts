import { runsThrough, stretchesOf, type Box, type Size } from './geometry';
import { costs, touch } from './untangle';

export interface Strand {
  ends: readonly [Box, Box];
  /** What it passes through: its words, or a point of no size. None while it is straight. */
  through: Box | undefined;
}

/** In pixels, to either side, the least first. */
const detours = [12, 24, 38, 54, 72, 96].flatMap((far) => [far, -far]);

/** Where no arrangement of the names clears a line, it goes round what is in its way. False if one still runs behind a name. */
export function bend(strands: Strand[], names: Box[], { width, height }: Size): boolean {
  const drawn = new Map(strands.map((one) => [one, stretchesOf(...one.ends, one.through)]));

  function costOf(strand: Strand, through: Box | undefined): number {
    const path = stretchesOf(...strand.ends, through);
    const hides = (box: Box, lines = path): boolean => lines.some((line) => runsThrough(line, box));
    const words = through?.width ? through : undefined;
    let total = 0;
    for (const name of names) {
      if (!strand.ends.includes(name) && hides(name)) total += 2 * costs.behindName;
      if (words && touch(words, name)) total += Infinity;
    }
    for (const [other, lines] of drawn) {
      if (other === strand) continue;
      if (words && hides(words, lines)) total += costs.behindWords;
      if (!other.through?.width) continue;
      if (hides(other.through)) total += costs.behindWords;
      if (words && touch(words, other.through)) total += Infinity;
    }
    return total;
  }

  for (const strand of strands) {
    const [a, b] = strand.ends;
    const angle = Math.atan2(b.y - a.y, b.x - a.x);
    const middle = strand.through ?? { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, width: 0, height: 0 };
    let least = costOf(strand, strand.through);
    for (const far of detours) {
      if (least === 0) break;
      const tried = { ...middle, x: middle.x - Math.sin(angle) * far, y: middle.y + Math.cos(angle) * far };
      const isInside =
        Math.abs(2 * tried.x - width) < width - tried.width &&
        Math.abs(2 * tried.y - height) < height - tried.height;
      const cost = isInside ? costOf(strand, tried) : Infinity;
      if (cost < least) [least, strand.through] = [cost, tried];
    }
    drawn.set(strand, stretchesOf(a, b, strand.through));
  }
  return [...drawn].every(([{ ends }, lines]) =>
    names.every((name) => ends.includes(name) || !lines.some((line) => runsThrough(line, name))),
  );
}
