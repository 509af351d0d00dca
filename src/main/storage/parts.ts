// A part is what an answer depends on: a whole table, `character`, or the rows under one id, `state.characterId=7`.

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
