interface Change {
  from: number;
  to: number;
  insert: string;
}

function differing(before: string, after: string, offset = 0): Change {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    from: offset + head,
    to: offset + before.length - tail,
    insert: after.slice(head, after.length - tail),
  };
}

/** Where `sought` begins in `text`, as near to `at` as it can be found. */
export function nearest(text: string, sought: string, at: number): number | undefined {
  return [text.indexOf(sought, at), text.lastIndexOf(sought, at)]
    .filter((found) => found >= 0)
    .sort((a, b) => Math.abs(a - at) - Math.abs(b - at))[0];
}

/** From one text to the other, around the cursor: a rename may change links on both sides of it. */
export function changesAround(before: string, after: string, cursor: number): Change[] {
  const whole = differing(before, after);
  if (cursor <= whole.from || cursor >= whole.to) return [whole];
  for (const reach of [40, 12, 4]) {
    for (const [back, on] of [
      [reach, reach],
      [reach, 0],
      [0, reach],
    ] as const) {
      const start = Math.max(0, cursor - back);
      const found = nearest(after, before.slice(start, cursor + on), start);
      if (found === undefined) continue;
      const same = found + cursor - start;
      return [
        differing(before.slice(0, cursor), after.slice(0, same)),
        differing(before.slice(cursor), after.slice(same), cursor),
      ];
    }
  }
  return [whole];
}
