import {
  importLimits,
  problemOfLargeFile,
  rosterFormat,
  signatureLength,
  type RowProblem,
} from '@shared/files/imports';
import { refuse, Refusal } from '@shared/problems';
import { rulesFileFormat } from '@shared/rules/rule-sections';
import { startOf, type Source } from '@main/storage/spool';
import { archiveFormat } from '../archive/format';
import type { Progress } from '../job';
import { decodeText, parseJson } from './decode';
import type { Destination } from './destination';
import { isRecord } from './draft';
import { isActor, readActor } from './foundry';
import { isJsonLines, parseJsonLines } from './json-lines';
import { readLargeRoster } from './large-roster';
import { readEach, type ImportChoices, type Reading } from './reading';
import { readCharacter } from './roster-json';
import { readCsv } from './spreadsheet/csv';
import { addRow, checkColumns, checkRows, turned, type Grid } from './spreadsheet/grid';
import { Headers } from './spreadsheet/headers';
import { readGrid } from './spreadsheet/spreadsheet';
import { readWorkbook } from './spreadsheet/workbook';

type ReadGrid = (grid: Grid) => Promise<Reading>;

async function fromWorkbook(
  bytes: Uint8Array,
  headers: Headers,
  wanted: string | undefined,
  read: ReadGrid,
): Promise<Reading> {
  const sheets = (await readWorkbook(bytes)).filter(({ grid }) => grid.length > 0);
  const marks = sheets.map(({ grid }) => headers.known(headers.rowIn(grid)?.cells ?? []));
  const sheet =
    sheets.find(({ name }) => name === wanted) ??
    sheets[marks.indexOf(Math.max(...marks))] ??
    refuse('import.empty');
  const reading = await read(sheet.grid);
  const unread = sheets
    .filter((other) => other !== sheet)
    .map(({ name }): RowProblem => ({
      row: null,
      column: null,
      problem: { code: 'import.otherSheet', details: { value: name } },
    }));
  return {
    ...reading,
    problems: [...unread, ...reading.problems],
    sheets: { names: sheets.map(({ name }) => name), read: sheet.name },
  };
}

function charactersIn(json: unknown): unknown[] {
  if (Array.isArray(json)) return json;
  if (isActor(json)) return [json];
  if (!isRecord(json)) refuse('import.noCharacters');
  const { format = rosterFormat.format, version, characters = 'sheets' in json ? [json] : null } = json;
  if (format === rulesFileFormat) refuse('import.isRules');
  if (format === archiveFormat) refuse('import.isArchive');
  if (format !== rosterFormat.format) refuse('import.noCharacters');
  if (Number(version) > rosterFormat.version) refuse('import.newer');
  return Array.isArray(characters) ? characters : refuse('import.noCharacters');
}

/** A spreadsheet that was saved as JSON has one object for each row. */
function gridOf(records: Record<string, unknown>[]): Grid {
  const names = [...new Set(records.flatMap((record) => Object.keys(record)))];
  checkColumns(names.length);
  const grid: Grid = [];
  const textOf = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value ?? undefined) || '';
  addRow(grid, 1, names);
  for (const [index, record] of records.entries())
    addRow(
      grid,
      index + 2,
      names.map((name) => textOf(record[name])),
    );
  return grid;
}

async function fromJson(
  json: unknown,
  into: Destination,
  progress: Progress,
  read: ReadGrid,
): Promise<Reading> {
  const characters = charactersIn(json);
  checkRows(characters.length);
  if (!characters.some(isRecord)) refuse('import.noCharacters');
  if (characters.every(isRecord) && !characters.some((each) => isActor(each) || 'sheets' in each))
    return read(gridOf(characters));
  const reading = await readEach(characters, progress, (character, index) =>
    isActor(character) ? readActor(character, index + 1, into) : readCharacter(character, index + 1, into),
  );
  return { ...reading, game: into.game };
}

/** Reads any file of characters. Its kind is told from its content, since names are often wrong. */
export async function readRoster(
  source: Source,
  into: Destination,
  choices: ImportChoices,
  progress: Progress,
): Promise<Reading> {
  if (source.size > importLimits.megabytes * 2 ** 20) {
    const problem = problemOfLargeFile((await startOf(source, signatureLength)).toString());
    if (problem) throw new Refusal(problem);
    return readLargeRoster(source, into, progress);
  }
  const bytes = await startOf(source, source.size);
  const headers = new Headers(into);
  const read: ReadGrid = async (grid) => {
    if (grid.length === 0) refuse('import.empty');
    if (!headers.areSideways(grid)) return readGrid(grid, headers, into, choices, progress);
    const reading = await readGrid(turned(grid), headers, into, choices, progress);
    reading.problems.unshift({ row: null, column: null, problem: { code: 'import.sideways' } });
    return reading;
  };
  const start = String.fromCharCode(...bytes.subarray(0, 15));
  if (start === 'SQLite format 3') refuse('import.isCampaign');
  if (start.startsWith('PK\x03\x04')) return fromWorkbook(bytes, headers, choices.sheet, read);
  const text = decodeText(bytes);
  const json = text.replace(/^(?:\s*(?:\/\/|#).*\n)+/, '');
  if (isJsonLines(json)) return fromJson(parseJsonLines(json), into, progress, read);
  if (/^\s*(?:\{|\[\s*[{\]])/.test(json)) return fromJson(parseJson(json), into, progress, read);
  return read(readCsv(text, headers.known));
}
