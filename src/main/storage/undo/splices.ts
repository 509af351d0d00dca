/** At this place of the earlier text, `removed` gave way to `added`. */
export type Splice = [at: number, removed: string, added: string];

/**
 * How much unchanged text a splice keeps on each side. It shows that the splice is applied to the right text,
 * and leaves whole any picture's hash that the change touches.
 */
const margin = 64;
const landmark = 2 * margin;

/** A place in each text around which they agree, to compare what precedes apart from what follows. */
function meetingPoint(before: string, after: string): [number, number] | undefined {
  if (before.length < 4 * landmark) return undefined;
  for (const share of [1 / 2, 1 / 4, 3 / 4]) {
    const at = Math.floor(before.length * share);
    const sought = before.slice(at, at + landmark);
    const [nearest] = [after.indexOf(sought, at), after.lastIndexOf(sought, at)]
      .filter((found) => found >= 0)
      .sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    if (nearest !== undefined) return [at + margin, nearest + margin];
  }
  return undefined;
}

/** In order. Quick rather than smallest: it runs at every save of a note. */
export function splicesBetween(before: string, after: string, offset = 0): Splice[] {
  if (before === after) return [];
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before[before.length - 1 - tail] === after[after.length - 1 - tail])
    tail++;
  const start = Math.max(0, head - margin);
  const middleOf = (text: string): string => text.slice(start, text.length - Math.max(0, tail - margin));
  const [removed, added, at] = [middleOf(before), middleOf(after), offset + start];
  const meeting = meetingPoint(removed, added);
  if (!meeting) return [[at, removed, added]];
  const [inRemoved, inAdded] = meeting;
  return [
    ...splicesBetween(removed.slice(0, inRemoved), added.slice(0, inAdded), at),
    ...splicesBetween(removed.slice(inRemoved), added.slice(inAdded), at + inRemoved),
  ];
}

/** From the later text back to the earlier. */
export function inverted(splices: Splice[]): Splice[] {
  let shift = 0;
  return splices.map(([at, removed, added]) => {
    const place = at + shift;
    shift += added.length - removed.length;
    return [place, added, removed];
  });
}

/** Null if they were not made from `text`. */
export function spliced(text: string, splices: Splice[]): string | null {
  let result = '';
  let next = 0;
  for (const [at, removed, added] of splices) {
    if (!text.startsWith(removed, at)) return null;
    result += text.slice(next, at) + added;
    next = at + removed.length;
  }
  return result + text.slice(next);
}
