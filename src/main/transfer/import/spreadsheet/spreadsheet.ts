import type { RowProblem } from '@shared/files/imports';
import type { Problem } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import type { Progress } from '../../job';
import { keyOf, type Destination } from '../destination';
import { fields } from '../fields';
import { readEach, type ImportChoices, type Layout, type Reading } from '../reading';
import { keptInNotes, type Target } from './columns';
import { scaleOfScores, sectionRows } from './doubts';
import { checkRows, columnLetters, type Grid, type GridRow } from './grid';
import { mayHoldNames, recognise, type Headers } from './headers';
import { Row } from './row';

interface Column {
  index: number;
  header: string;
  target: Target;
  /** The header of an earlier column that is the same thing. */
  repeats?: string;
}

/** These can fill several columns, which add up. */
const repeatable = /^(?:keep|ignore|new|skill|talents|weapons|armour|powers|gear|purse|states|tags)/;

function columnsOf(names: string[], targets: Target[], chosen: ImportChoices['columns']): Column[] {
  const columns = names.map((name, index): Column => ({
    index,
    header: name.trim() || columnLetters(index),
    target: targets.find(({ id }) => id === chosen[index]) ?? recognise(name, targets) ?? keptInNotes,
  }));
  if (!columns.some(({ target }) => ['name', 'firstName'].includes(target.id))) {
    const likely = columns.find(({ index, header }) => !(index in chosen) && mayHoldNames(header, targets));
    if (likely) likely.target = targets.find(({ id }) => id === 'name') ?? keptInNotes;
  }
  // The GM's own choice comes first, then a header that is the very title: “Name” before “Character”.
  const claim = ({ index, header, target }: Column): number =>
    chosen[index] === target.id ? 2 : Number(Object.values(target.title).map(keyOf).includes(keyOf(header)));
  const owners = new Map<string, string>();
  for (const column of columns.toSorted((a, b) => claim(b) - claim(a))) {
    const { id } = column.target;
    const owner = owners.get(id);
    if (owner !== undefined) Object.assign(column, { target: keptInNotes, repeats: owner });
    else if (!repeatable.test(id)) owners.set(id, column.header);
  }
  // Read in our order, not the file's, so that moving a column changes nothing.
  return columns.sort((a, b) => targets.indexOf(a.target) - targets.indexOf(b.target));
}

function whyLeftOut({ cells }: GridRow, header: GridRow | undefined, name: string): Problem | undefined {
  const [first = '', ...others] = cells.filter(Boolean);
  if (/^(?:#|\/\/)/.test(first) && others.length === 0)
    return { code: 'import.loneCell', details: { value: first } };
  if (/^(?:(?:grand|sub|sous)[ -]?)?tota(?:l|ls|ux)\W*$/i.test(name)) return { code: 'import.totals' };
  if (!header) return undefined;
  if (cells.slice(header.cells.length).some(Boolean)) return { code: 'import.extraCells' };
  return header.cells.every((cell, index) => cell === (cells[index] ?? ''))
    ? { code: 'import.repeatedHeader' }
    : undefined;
}

function layoutOf(columns: Column[], targets: Target[], rows: Grid): Omit<Layout, 'headerRow'> {
  const shown = columns
    .toSorted((a, b) => a.index - b.index)
    .map(({ index, header, target }) => {
      const samples: string[] = [];
      for (const { cells } of rows) {
        const cell = cells[index];
        if (cell && samples.push(cell.slice(0, 80)) === 3) break;
      }
      return { index, header, samples, target: target.id };
    });
  // A file with both games lists what they share twice.
  const distinct = targets.filter(
    (target, index) => targets.findIndex(({ id }) => id === target.id) === index,
  );
  return {
    columns: shown.filter(({ samples }) => samples.length > 0),
    targets: distinct.map(({ id, title, group }) => ({ id, title, group })),
  };
}

export async function readGrid(
  grid: Grid,
  headers: Headers,
  into: Destination,
  choices: ImportChoices,
  progress: Progress,
): Promise<Reading> {
  const headerRow = choices.headerRow ?? headers.rowIn(grid)?.number ?? 0;
  const header = grid.find(({ number }) => number === headerRow);
  const rows = grid.filter(({ number }) => number > headerRow);
  checkRows(rows.length);
  const names =
    header?.cells ?? Array<string>(Math.max(0, ...rows.map(({ cells }) => cells.length))).fill('');
  const game = choices.game ?? headers.gameOf(names);

  // With a column that names each row's game, the other game's columns are expected too.
  const plain = columnsOf(names, headers.targets[game], choices.columns);
  const gameColumn = plain.find(({ target }) => target.id === 'game');
  const { sigil, sum } = headers.targets;
  const targets = gameColumn ? { sigil: [...sigil, ...sum], sum: [...sum, ...sigil] } : headers.targets;
  const columns: Record<Game, Column[]> = {
    sigil: columnsOf(names, targets.sigil, choices.columns),
    sum: columnsOf(names, targets.sum, choices.columns),
  };
  const layout = { headerRow, ...layoutOf(columns[game], targets[game], rows) };

  const nameColumn =
    plain.find(({ target }) => target.id === 'name') ?? plain.find(({ target }) => target.id === 'firstName');
  if (!nameColumn || rows.length === 0) {
    const problem: Problem = { code: nameColumn ? 'import.noRows' : 'import.noNameColumn' };
    return { game, layout, drafts: [], problems: [{ row: null, column: null, problem }] };
  }

  const kindColumn = plain.find(({ target }) => target.id === 'kind');
  const hasSheet = plain.some(({ target }) => !['other', 'profile'].includes(target.group));
  const sections = sectionRows(rows, nameColumn.index, hasSheet);
  const { drafts, problems } = await readEach(rows, progress, (source) => {
    const { number, cells } = source;
    // A row that says what kind of character it is holds one, whatever their name.
    const stated = kindColumn && cells[kindColumn.index];
    const problem = whyLeftOut(source, header, stated ? '' : (cells[nameColumn.index] ?? ''));
    if (problem) return { row: number, column: null, problem };
    const doubt = sections.get(number);
    if (doubt?.code === 'import.sectionRow') return { row: number, column: null, problem: doubt };
    const row = new Row(number, game, into);
    if (doubt) row.report(doubt);
    row.addSkills = choices.addSkills;
    const named = gameColumn && cells[gameColumn.index];
    if (named) row.within(gameColumn.header, named, () => fields.game.read(named, row));
    if (hasSheet) row.sheets[row.game] ??= {};
    for (const { index, header: title, target } of columns[row.game]) {
      const cell = cells[index];
      if (cell && target.id !== 'game') row.within(title, cell, () => target.read(cell, row, title));
    }
    return row;
  });
  const repeated = columns[game].flatMap(({ header: column, repeats: value }): RowProblem[] =>
    value === undefined
      ? []
      : [{ row: headerRow, column, problem: { code: 'import.twice', details: { value } } }],
  );
  return { game, layout, drafts, problems: [...scaleOfScores(drafts), ...repeated, ...problems] };
}
