import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { importLimits } from '@shared/files/imports';
import { refuse, Refusal } from '@shared/problems';
import { addRow, checkColumns, checkRows, type Grid } from './grid';

export interface NamedGrid {
  name: string;
  grid: Grid;
}

function unzipped(bytes: Uint8Array): Unzipped {
  const limit = importLimits.unzippedMegabytes;
  let total = 0;
  // A first pass reads only the sizes. fflate never inflates an entry past the size that it declares.
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return total > limit * 2 ** 20 && refuse('import.tooBigUnzipped', { limit });
    },
  });
  return unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
}

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? '';
}

/** Whether each cell style shows its number as a percentage. */
function percentStyles(styles: string): boolean[] {
  const custom = (styles.match(/<(?:\w+:)?numFmt\s[^<>]*>/g) ?? [])
    .filter((tag) =>
      attribute(tag, 'formatCode')
        .replace(/&quot;.*?&quot;|\\./g, '')
        .includes('%'),
    )
    .map((tag) => attribute(tag, 'numFmtId'));
  const formats = ['9', '10', ...custom];
  const cellStyles = styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1] ?? '';
  return (cellStyles.match(/<(?:\w+:)?xf\b[^<>]*>/g) ?? []).map((tag) =>
    formats.includes(attribute(tag, 'numFmtId')),
  );
}

function checkAddress(address: string): void {
  const [, letters = '', row = '0'] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  checkColumns(Array.from(letters).reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0));
  // Generous, since blank rows do not count: the exact limit is checked once the header is known.
  checkRows(Number(row) / 3);
}

/**
 * The reader gives 0.55 for a cell that shows 55%, forgets error cells, and fills the whole rectangle up to
 * the farthest formatted cell. So each sheet is first rewritten as the GM sees it.
 */
function asShown(sheet: string, percents: boolean[]): string {
  return sheet
    .replace(/<(?:\w+:)?(?:c|dimension)\s[^<>]*\/>/g, '')
    .replace(/<((?:\w+:)?row)\s[^<>]*(?:\/>|>\s*<\/\1>)/g, '')
    .split(/(?=<(?:\w+:)?c\s)/)
    .map((cell, index) => {
      if (index === 0) return cell;
      const tag = cell.slice(0, cell.indexOf('>'));
      checkAddress(attribute(tag, 'r'));
      const type = attribute(tag, 't') || 'n';
      if (type === 'e') return cell.replace('t="e"', 't="str"');
      const percentage = type === 'n' && percents[Number(attribute(tag, 's'))];
      return percentage ? cell.replace(/(?<=<(?:\w+:)?v>)[^<]+/, '$&%') : cell;
    })
    .join('');
}

function shownNumber(stored: string): string {
  const rounded = (value: number): number => Number(value.toPrecision(12));
  return stored.endsWith('%') ? `${rounded(parseFloat(stored) * 100)}%` : String(rounded(Number(stored)));
}

function textOf(value: string | boolean | Date | null): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return String(value ?? '')
    .normalize('NFC')
    .replace(/\r\n?/g, '\n');
}

export async function readWorkbook(bytes: Uint8Array): Promise<NamedGrid[]> {
  try {
    const files = unzipped(bytes);
    const percents = percentStyles(strFromU8(files['xl/styles.xml'] ?? new Uint8Array()));
    for (const [path, content] of Object.entries(files)) {
      if (/^xl\/worksheets\/[^/]+\.xml$/.test(path))
        files[path] = strToU8(asShown(strFromU8(content), percents));
    }
    const sheets = await readXlsxFile(Buffer.from(zipSync(files, { level: 0 })), {
      trim: false,
      parseNumber: shownNumber,
    });
    return sheets.map(({ sheet, data }) => {
      const grid: Grid = [];
      for (const [index, row] of (data as Parameters<typeof textOf>[0][][]).entries())
        addRow(grid, index + 1, row.map(textOf));
      return { name: sheet, grid };
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('import.unreadable');
  }
}
