// A part is what an answer depends on: a whole table, `character`, or the rows under one id, `state.characterId=7`.
// Notes have one more, their outline: all but their text, which is saved twice a second while the GM types.

const outline = 'note.outline';
const mayReadText = /\*|\btext\b/;
const idColumn = /^id$|Id$/;
const byId = /^SELECT [^?]+ FROM (\w+) WHERE (id|\w+Id) = \?(?:$|\s+(?:AND|ORDER BY|LIMIT)\b)/;
const widening = /\b(?:OR|UNION)\b/;

export interface Reach {
  reads: string[];
  writes: string | undefined;
  /** Set when it can only read the rows of one table that have its first value in this column. */
  column: string | undefined;
}

export function reachOf(sql: string): Reach {
  const reads = sql.match(/(?<=\b(?:FROM|JOIN)\s+(?:main\.)?)\w+\b(?!\.)/g) ?? [];
  return {
    reads,
    writes: /^\s*(?:INSERT INTO|UPDATE|DELETE FROM)\s+(\w+)/.exec(sql)?.[1],
    column: reads.length === 1 && !widening.test(sql) ? byId.exec(sql)?.[2] : undefined,
  };
}

/** What a statement that is not narrowed to an id reads of a table. */
export function tablePart(table: string, sql: string): string {
  return table === 'note' && !mayReadText.test(sql) ? outline : table;
}

/** Beside the parts of its row, what a change to these columns touches. */
export function partsOfColumns(table: string, columns: string[]): string[] {
  return table === 'note' && columns.some((column) => column !== 'text') ? [outline] : [];
}

export function rowsPart(table: string, column: string, id: number): string {
  return `${table}.${column}=${id}`;
}

/** All that a change to this row touches. */
export function partsOfRow(table: string, row: Record<string, unknown>): string[] {
  const parts = [table];
  for (const [column, id] of Object.entries(row)) {
    if (typeof id === 'number' && idColumn.test(column)) parts.push(rowsPart(table, column, id));
  }
  return parts;
}

const mostRowParts = 32;

/** With a whole table in place of many of its rows: a window is then sent no longer a list for a larger fight. */
export function shortened(parts: Iterable<string>): string[] {
  const byTable = Map.groupBy(parts, (part) => part.split('.', 1).join());
  return [...byTable].flatMap(([table, ofTable]) => (ofTable.length > mostRowParts ? table : ofTable));
}
