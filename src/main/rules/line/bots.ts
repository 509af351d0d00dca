import { refuse } from '@shared/problems';
import { readNumber } from '../dice/formula';

// Dice bots write a test as dice and a comparison. Paravent only plays the two games' own.

function packed(asked: string): string {
  return asked.toLowerCase().replace(/\s/g, '').replace('≥', '>=').replace('≤', '<=');
}

/** The 45 of `1d100<=45`. */
export function percentileTarget(asked: string): number | undefined {
  const [, orEqual, target] = /^1?d(?:100|%)<(=?)(\d+)$/.exec(packed(asked)) ?? [];
  return target === undefined ? undefined : Math.max(0, readNumber(target) - Number(!orEqual));
}

/** The size of the pool that `6d10>=8!` is. Any other comparison is refused, with the line to type in its place. */
export function poolComparedIn(asked: string): number | undefined {
  if (!/[<>≤≥]/.test(asked)) return undefined;
  const [, size] = /^(\d+)d(?:10)?(?:!>=8|>=8!|!>7|>7!)$/.exec(packed(asked)) ?? [];
  if (size !== undefined) return readNumber(size);
  const target = percentileTarget(asked);
  return target === undefined ? refuse('line.comparison') : refuse('line.percentile', { target });
}
