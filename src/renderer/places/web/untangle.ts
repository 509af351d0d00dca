import { crosses, runsThrough, type Box, type Size } from './geometry';

export interface Tie {
  ends: readonly [Box, Box];
  words: Size | null;
}

/** What each fault costs, where two lines that cross cost 1. A line behind a name seems to end there. */
export const costs = { behindName: 5, behindWords: 3, overlap: 10, pixelShort: 0.15, pixelLong: 0.004 };

/** Around a name or a thread's words, room for a line to be seen. */
export const air = { x: 18, y: 12 };

const mostMoves = 4000;

export function touch(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + air.x &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2 + air.y
  );
}

type Drawn = Pick<Tie, 'ends'> & { words: Box | null };

function centreWords({ ends: [a, b], words }: Drawn): void {
  if (!words) return;
  words.x = (a.x + b.x) / 2;
  words.y = (a.y + b.y) / 2;
}

/** A line is best short, but must show beyond its names and its words. */
function lengthCost({ ends: [a, b], words }: Drawn): number {
  const [x, y] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  const spare = Math.max(
    x - (a.width + b.width) / 2 - (words ? words.width + 50 : 30),
    y - (a.height + b.height) / 2 - (words ? words.height + 44 : 26),
  );
  return Math.hypot(x, y) * costs.pixelLong + Math.max(0, -spare) * costs.pixelShort;
}

function nameCost(name: Box, { ends, words }: Drawn): number {
  if (ends.includes(name)) return 0;
  return (runsThrough(ends, name) ? costs.behindName : 0) + (words && touch(name, words) ? costs.overlap : 0);
}

function pairCost(a: Drawn, b: Drawn): number {
  // Those that join the same two are fanned out later.
  if (a.ends.includes(b.ends[0]) && a.ends.includes(b.ends[1])) return 0;
  return (
    (crosses(a.ends, b.ends) ? 1 : 0) +
    (a.words && runsThrough(b.ends, a.words) ? costs.behindWords : 0) +
    (b.words && runsThrough(a.ends, b.words) ? costs.behindWords : 0) +
    (a.words && b.words && touch(a.words, b.words) ? costs.overlap : 0)
  );
}

/**
 * Forces know nothing of words or crossings, and bunch the most tied names. So each name is tried elsewhere, by ever
 * smaller steps, and stays if that is not much worse. The steps come from a fixed sequence: a web is always drawn alike.
 */
export function untangle(names: Box[], ties: Tie[], keepInside: (name: Box) => void, reach: Size): void {
  const lines = ties.map(({ ends, words }): Drawn => ({ ends, words: words && { ...words, x: 0, y: 0 } }));
  lines.forEach(centreWords);
  const linesOf = new Map(names.map((name) => [name, lines.filter(({ ends }) => ends.includes(name))]));

  function costOf(name: Box, own: Drawn[]): number {
    own.forEach(centreWords);
    let total = 0;
    for (const other of names) if (other !== name && touch(name, other)) total += costs.overlap;
    for (const line of lines) total += nameCost(name, line);
    for (const line of own) {
      total += lengthCost(line);
      for (const other of names) total += nameCost(other, line);
      for (const other of lines) total += pairCost(line, other);
    }
    return total;
  }

  // A move costs more in a larger web, which gets fewer.
  const moves = Math.min(300 * names.length, (mostMoves * 20) / Math.max(20, lines.length));
  for (let move = 0; move < moves; move++) {
    const name = names[move % names.length] as Box;
    const own = linesOf.get(name) ?? [];
    const heat = 1 - move / moves;
    const [{ x, y }, before] = [name, costOf(name, own)];
    name.x += (((move * 0.7548777) % 1) - 0.5) * reach.width * (0.1 + heat);
    name.y += (((move * 0.5698403) % 1) - 0.5) * reach.height * (0.1 + heat);
    keepInside(name);
    if (costOf(name, own) < before + 3 * heat ** 2) continue;
    Object.assign(name, { x, y });
    own.forEach(centreWords);
  }
}
