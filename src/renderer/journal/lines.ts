import type { Entry } from '@shared/journal/entry';

/** One line of the list: an entry, or a folded `run` of initiatives that ends with it. */
export interface Line {
  entry: Entry;
  run?: Entry[];
}

const shortestRun = 3;

function folds(entry?: Entry): boolean {
  return entry?.facts.kind === 'initiative' && !entry.starred;
}

/** A run stays unfolded while `isOpen` says so of any of its entries. */
export function linesOf(entries: Entry[], isOpen: (entry: Entry) => boolean): Line[] {
  let start = 0;
  return entries.flatMap((entry, index): Line[] => {
    if (folds(entry) && folds(entries[index + 1])) return [];
    const run = entries.slice(start, index + 1);
    start = index + 1;
    return run.length < shortestRun || run.some(isOpen)
      ? run.map((one) => ({ entry: one }))
      : [{ entry, run }];
  });
}
