import { importLimits } from '@shared/files/imports';
import { refuse } from '@shared/problems';

export interface GridRow {
  /** As the spreadsheet shows it, from 1. */
  number: number;
  cells: string[];
}

/** The rows of a sheet that are not blank. */
export type Grid = GridRow[];

/** How many rows a title may take before the header. */
export const headerSearch = 30;

export function checkRows(count: number): void {
  if (count > importLimits.rows) refuse('import.tooManyRows', { limit: importLimits.rows });
}

export function checkColumns(count: number): void {
  if (count > importLimits.columns) refuse('import.tooManyColumns', { limit: importLimits.columns });
}

/** A formula behind apostrophes. An export adds one, so that a spreadsheet shows it as text. */
export const quotedFormula = /^'+\s*[=+\-@]/;

function cleaned(cell: string): string {
  const visible = cell.replace(/[\u200b\ufeff]/g, '');
  const trimmed = visible.trim();
  // A text of several lines keeps its indentation.
  const text = trimmed && visible.includes('\n') ? visible : trimmed;
  if (quotedFormula.test(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}

export function addRow(grid: Grid, number: number, given: string[]): void {
  if (given.every((cell) => cell === '')) return;
  const cells = given.map(cleaned);
  const width = cells.findLastIndex(Boolean) + 1;
  // The rule under the header of a Markdown table is as good as blank.
  if (cells.every((cell) => /^(?::?-{2,}:?)?$/.test(cell))) return;
  checkColumns(width);
  checkRows(grid.length - headerSearch);
  grid.push({ number, cells: cells.slice(0, importLimits.columns) });
}

/** Columns become rows. */
export function turned(grid: Grid): Grid {
  checkColumns(grid.length);
  const width = Math.max(...grid.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => ({
    number: index + 1,
    cells: grid.map(({ cells }) => cells[index] ?? ''),
  })).filter(({ cells }) => cells.some(Boolean));
}

/** A, B … Z, AA, for a column with no header. */
export function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}
