import type { RowProblem } from '@shared/files/imports';
import type { Problem } from '@shared/problems';
import type { Draft } from '../draft';
import type { Grid, GridRow } from './grid';

// What reads without a fault, and still may not be what the GM meant.

const inCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
const isAlone = ({ cells }: GridRow): boolean => cells.filter(Boolean).length === 1;

/**
 * By their number, the rows that hold a name alone above a fuller one. Written like a title, one is left out.
 * Otherwise it is only doubted, and only where the others have figures.
 */
export function sectionRows(rows: Grid, nameIndex: number, hasSheet: boolean): Map<number, Problem> {
  const full = rows.filter((row) => !isAlone(row));
  const allInCapitals = full.every(({ cells }) => inCapitals(cells[nameIndex] ?? ''));
  const lastFull = full.at(-1)?.number ?? 0;
  const found = new Map<number, Problem>();
  for (const [index, row] of rows.entries()) {
    const value = row.cells[nameIndex];
    if (!value || !isAlone(row) || row.number > lastFull) continue;
    const titled = /^(?:[-=*]{2}|[—–])|:$/.test(value) || (inCapitals(value) && !allInCapitals);
    if (titled) found.set(row.number, { code: 'import.sectionRow', details: { value } });
    else if (hasSheet && !isAlone(rows[index + 1] ?? row))
      found.set(row.number, { code: 'import.nameAlone', details: { value } });
  }
  return found;
}

/** Scores from a game that rolls a d20, or that counts in dots. */
export function scaleOfScores(drafts: Draft[]): RowProblem[] {
  const scores = drafts
    .flatMap(({ sheets }) => Object.values(sheets))
    .flatMap((sheet) => Object.values((sheet.scores ?? {}) as Record<string, number>))
    .filter((score) => score > 0);
  const low = scores.filter((score) => score <= 20).length;
  return low > 1 && low > scores.length * 0.7
    ? [{ row: null, column: null, problem: { code: 'import.notPercentages' } }]
    : [];
}
