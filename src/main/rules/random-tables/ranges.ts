import { attempt, refuse } from '@shared/problems';
import { rollEach, type Dice } from '../dice/dice';
import { diceOf, readFormula, rollFormula } from '../dice/formula';

/** What a table is rolled with. */
export interface TableDie {
  text: string;
  /** Every total that it can give, in order. */
  totals: number[];
  roll: (dice: Dice) => number;
}

const dieInWords = /(?<![\p{L}\p{N}])\d?d(?:\d{1,4}|%)(?: ?[+-] ?\d{1,3})?(?![\p{L}\p{N}])/iu;

/** The die that a column's header names: `d6`, `**D100**`, `Roll (2d6)`. */
export function dieIn(header: string): string | undefined {
  const text = dieInWords.exec(header)?.[0];
  return text && attempt(() => readFormula(text)).ok ? text : undefined;
}

function between(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

const sixes = between(1, 6);

/** Two d6, read as tens and units. */
const d66: TableDie = {
  text: 'd66',
  totals: sixes.flatMap((tens) => sixes.map((units) => tens * 10 + units)),
  roll(dice) {
    const [whole] = Array.isArray(dice) && dice.length === 1 ? dice : [];
    const faces = whole && whole > 10 ? [Math.floor(whole / 10), whole % 10] : dice;
    return Number(rollEach([6, 6], faces).join(''));
  },
};

/** Several real dice may be typed one by one, or as their total. */
export function tableDie(text: string): TableDie {
  if (/^d66$/i.test(text)) return d66;
  const formula = readFormula(text);
  const sides = diceOf(formula);
  const [least, most] = [() => 1, (size: number) => size].map((die) => rollFormula(formula, die).total);
  const totals = between(least ?? 0, most ?? 0);
  function roll(dice: Dice): number {
    const [total] = Array.isArray(dice) && dice.length === 1 && sides.length > 1 ? dice : [];
    if (total === undefined) return rollFormula(formula, dice).total;
    return totals.includes(total) ? total : refuse('table.impossible', { total, die: formula.text });
  }
  return { text: formula.text, totals, roll };
}

const oneRange = /^(\d{1,4})(?:\s*[-–—−]\s*(\d{1,4})|\s*(\+))?$/;

function rangesIn(cell: string): RegExpExecArray[] | null {
  const ranges = cell.split(',').map((part) => oneRange.exec(part.replace(/[*_`%]/g, '').trim()));
  return ranges.every((range) => range !== null) ? ranges : null;
}

/** `4`, `1–3`, `96-00`, `11+` or `1, 2`. */
export function isRange(cell: string): boolean {
  return rangesIn(cell) !== null;
}

/** The totals that a row's first cell stands for. As on the dice themselves, 0 is a d10's 10 and 00 a d100's 100. */
export function totalsIn(cell: string, { totals }: TableDie): number[] | undefined {
  const top = totals.at(-1) ?? 0;
  const zero = totals[0] === 1 && (top === 10 || top === 100) ? top : 0;
  const ranges = rangesIn(cell)?.map(([, first, last = first, open]) => ({
    from: Number(first),
    to: open ? Infinity : Number(last) || zero,
  }));
  if (!ranges || ranges.some(({ from, to }) => from > to)) return undefined;
  return totals.filter((total) =>
    ranges.some(({ from, to }) =>
      from === 0 && zero ? total === zero || (to !== zero && total <= to) : from <= total && total <= to,
    ),
  );
}

/** `1–3, 7` */
export function inRanges(numbers: number[]): string {
  const all = new Set(numbers);
  const ends = numbers.filter((number) => !all.has(number + 1));
  const starts = numbers.filter((number) => !all.has(number - 1));
  return starts.map((from, at) => (from === ends[at] ? from : `${from}–${String(ends[at])}`)).join(', ');
}
