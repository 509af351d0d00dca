import Papa from 'papaparse';
import { refuse } from '@shared/problems';
import { addRow, headerSearch, type Grid } from './grid';

const separators = ['\t', ';', ',', '|'];
const firstPages = 500_000;

/** People type `a, "b, c"` and `"Red" Jack`, which strict CSV would cut in the wrong places. */
function withStrictQuotes(text: string, separator: string): string {
  const end = `[${separator}\\n]`;
  const inside = `[^${separator}\\n]`;
  const quoted = `("[^"]*(?:""[^"]*)*") *(?=${end}|$)`;
  const nickname = `("[^"${separator}\\n]+"(?!")${inside}+)`;
  return text.replace(
    new RegExp(`(?<=^|${end}) *(?:${quoted}|${nickname})`, 'g'),
    (_, whole: string | undefined, partly: string) => whole ?? `"${partly.replaceAll('"', '""')}"`,
  );
}

/** How much the start of the text looks like a table when it is cut at this separator. */
function fitOf(text: string, delimiter: string, known: (cells: string[]) => number): number {
  const start = withStrictQuotes(text.slice(0, 100_000), delimiter);
  const { data } = Papa.parse<string[]>(start, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
  const rows = data.slice(0, headerSearch);
  const evenlyCut = rows.filter(({ length }) => length > 1 && length === rows.at(-1)?.length).length;
  // One known header outweighs any number of even rows: a list of skills is full of commas.
  return Math.max(0, ...rows.map(known)) * (headerSearch + 1) + evenlyCut;
}

function gridOf(text: string, delimiter: string, onOpenQuote: (row: number) => void): Grid {
  const grid: Grid = [];
  let row = 0;
  Papa.parse<string[]>(withStrictQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // Its fast mode would first split the whole text into lines.
    fastMode: false,
    step({ data, errors }) {
      row++;
      if (errors.some(({ type }) => type === 'Quotes')) onOpenQuote(row);
      addRow(grid, row, data);
    },
  });
  return grid;
}

/** `known` counts the cells of a row that are headers which Paravent knows. */
export function readCsv(given: string, known: (cells: string[]) => number): Grid {
  const declared = /^"?sep=([\t;,|])"?[\t;,|]*\n/i.exec(given);
  const text = given.slice(declared?.[0].length).trimEnd();
  const fits = separators.map((separator) => fitOf(text, separator, known));
  const delimiter = declared?.[1] ?? separators[fits.indexOf(Math.max(...fits))] ?? ',';
  // Too many short rows, or cells, show in the first pages. Cutting up all the rest would take seconds.
  if (text.length > firstPages) gridOf(text.slice(0, firstPages), delimiter, () => undefined);
  return gridOf(text, delimiter, (row) => refuse('import.openQuote', { row }));
}
