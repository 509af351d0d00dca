import type { TableResult, Wording } from '@shared/journal/random-tables';
import { refuse } from '@shared/problems';
import { diceFrom, type Dice, type Die } from '../dice/dice';
import { readFormula, rollFormula } from '../dice/formula';
import { inRanges, tableDie, totalsIn, type TableDie } from './ranges';

/** A piece of a row. What `hidden` dice or a hidden table give is the GM's alone. */
export type Part = Wording | { dice: string; hidden: boolean } | { table: RandomTable; hidden: boolean };

export interface RandomTable {
  /** Tells it from every other table. */
  key: string;
  name: string;
  die: string;
  /** `parts` is asked for late, since a row may lead back to its own table. */
  rows: { range: string; parts: () => Part[] }[];
}

/** For one result, however many tables it goes through. */
const mostRolls = 200;

interface Checked {
  die: TableDie;
  rowAt: Map<number, Part[]>;
}

function checkRows({ name, rows, die: written }: RandomTable): Checked {
  const die = tableDie(written);
  const rowAt = new Map<number, Part[]>();
  const twice = new Set<number>();
  for (const row of rows) {
    const totals = totalsIn(row.range, die) ?? refuse('table.notARange', { name, cell: row.range });
    const parts = totals.length > 0 ? row.parts() : [];
    for (const total of totals) {
      if (rowAt.has(total)) twice.add(total);
      rowAt.set(total, parts);
    }
  }
  const [overlaps, gaps] = [(total: number) => twice.has(total), (total: number) => !rowAt.has(total)].map(
    (holds) => inRanges(die.totals.filter(holds)),
  );
  if (overlaps) refuse('table.overlap', { name, totals: overlaps });
  if (gaps) refuse('table.gap', { name, totals: gaps });
  return { die, rowAt };
}

/** Checks every table that a roll could reach, so that a fault is told the first time and not on an unlucky roll. */
function check(table: RandomTable, checked: Map<string, Checked>, callers: RandomTable[]): Checked {
  const again = callers.findIndex(({ key }) => key === table.key);
  if (again >= 0) refuse('table.loop', { names: [...callers.slice(again), table].map(({ name }) => name) });
  const known = checked.get(table.key);
  if (known) return known;
  if (callers.length >= mostRolls) refuse('table.tooManyRolls', { limit: mostRolls });
  const own = checkRows(table);
  for (const part of [...new Set(own.rowAt.values())].flat())
    if ('table' in part) check(part.table, checked, [...callers, table]);
  checked.set(table.key, own);
  return own;
}

/** `typed` is real dice: the table's own, then after each `/` those of the next roll. `die` rolls the rest. */
export function rollTable(table: RandomTable, typed: string | undefined, die: Die): TableResult {
  const checked = new Map<string, Checked>();
  const real = typed?.split('/') ?? [];
  const rolls: TableResult['rolls'] = [];

  function roll(text: string, totalOf: (dice: Dice) => number): number {
    if (rolls.length >= mostRolls) refuse('table.tooManyRolls', { limit: mostRolls });
    const total = totalOf(diceFrom(real.shift(), die));
    rolls.push({ die: text, total });
    return total;
  }

  function wordingOf(part: Part): Wording {
    if ('gm' in part) return part;
    const { gm, players } = 'table' in part ? draw(part.table) : figureOf(part.dice);
    return { gm, players: part.hidden ? '' : players };
  }

  function figureOf(text: string): Wording {
    const figure = String(roll(text, (dice) => rollFormula(readFormula(text), dice).total));
    return { gm: figure, players: figure };
  }

  function draw(from: RandomTable): Wording {
    const { die: own, rowAt } = check(from, checked, []);
    const parts = (rowAt.get(roll(own.text, own.roll)) ?? []).map(wordingOf);
    return { gm: parts.map(({ gm }) => gm).join(''), players: parts.map(({ players }) => players).join('') };
  }

  return { text: draw(table), rolls };
}
