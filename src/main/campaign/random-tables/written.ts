import type { Token } from 'markdown-it';
import type { Range } from '@shared/markdown/code';
import { commentsIn } from '@shared/markdown/hidden';
import { lineMarks } from '../notes/markdown/lines';
import { dieOfTable } from '../notes/markdown/playable';
import type { Source } from '../notes/markdown/source';

/** A random table or a list, as it stands in some Markdown. */
export interface WrittenTable {
  line: number;
  list: boolean;
  /** The heading above it, and the header of its second column. Either may be empty. */
  heading: string;
  column: string;
  /** No heading stands between the first words of its note and it. */
  leading: boolean;
  die: string;
  rows: { range: string; cells: Range[] }[];
}

const itemMarks = new RegExp(String.raw`${lineMarks}(?:\[.\] )?`);

function trimmed({ text }: Source, { from, to }: Range): Range {
  const words = text.slice(from, to).trimEnd();
  return { from: from + words.length - words.trimStart().length, to: from + words.length };
}

function cellsOf(source: Source, line: number): Range[] {
  const { from, to } = source.lines(line);
  const row = source.linkless.slice(from, to);
  const start = /^[ \t>]*\|?/.exec(row)?.[0].length ?? 0;
  // The parser keeps an empty cell, so the first one is always the range.
  return Array.from(`${row.slice(start)}|`.matchAll(/((?:\\.|[^|])*)\|/g), ({ index, 1: cell = '' }) =>
    trimmed(source, {
      from: from + start + index,
      to: from + start + index + cell.length,
    }),
  );
}

/** The lines of each child of the block that opens at `at`. */
function linesOfEach(blocks: Token[], at: number, child: string, depth: number): [number, number][] {
  const level = blocks[at]?.level ?? 0;
  const found: [number, number][] = [];
  for (let next = at + 1, token = blocks[next]; token && token.level > level; token = blocks[++next])
    if (token.type === child && token.level === level + depth && token.map) found.push(token.map);
  return found;
}

/** In the order of the text. What is commented out, a whole table or one row, is not there. */
export function tablesIn(source: Source): WrittenTable[] {
  const { blocks, text } = source;
  const commentEnds = new Int32Array(text.length).fill(-1);
  for (const { from, to } of commentsIn(text)) commentEnds.fill(to, from, to);
  const wordsIn = (range?: Range): string => (range ? text.slice(range.from, range.to).trim() : '');
  function isWritten([line]: [number, number]): boolean {
    const { from, to } = trimmed(source, source.lines(line));
    return to > (commentEnds[from] ?? -1);
  }

  function tableAt(at: number): Pick<WrittenTable, 'column' | 'die' | 'rows'> | undefined {
    const die = dieOfTable(blocks, at);
    if (!die) return undefined;
    const [header, ...rows] = linesOfEach(blocks, at, 'tr_open', 2)
      .filter(isWritten)
      .map(([line]) => cellsOf(source, line))
      // Obsidian's name for the table may follow its last row.
      .filter((cells) => cells.some(wordsIn) && !/^\^[\w-]+$/.test(wordsIn(cells[0])));
    return {
      die,
      column: wordsIn(header?.[1]),
      rows: rows.map(([range, ...cells]) => ({ range: wordsIn(range), cells: cells.filter(wordsIn) })),
    };
  }

  function listAt(at: number): ReturnType<typeof tableAt> {
    const items = linesOfEach(blocks, at, 'list_item_open', 1).filter(isWritten);
    const rows = items.map(([first, end], index) => {
      const cells = Array.from({ length: end - first }, (_, line) => {
        const { from, to } = source.lines(first + line);
        const marks = itemMarks.exec(text.slice(from, to));
        return trimmed(source, { from: from + (marks?.[0].length ?? 0), to });
      });
      return { range: String(index + 1), cells: cells.filter(wordsIn) };
    });
    return rows.length > 1 ? { die: `d${rows.length}`, column: '', rows } : undefined;
  }

  const tables: WrittenTable[] = [];
  let [heading, leading, begun] = ['', true, false];
  for (const [at, { type, map, level }] of blocks.entries()) {
    if (!map || !isWritten(map)) continue;
    if (type === 'heading_open') {
      heading = wordsIn(source.lines(map[0])).replace(/^[ \t>#]+/, '');
      leading &&= !begun;
    } else begun ||= level === 0;
    const list = type.endsWith('_list_open');
    const table = list ? listAt(at) : type === 'table_open' ? tableAt(at) : undefined;
    if (table) tables.push({ ...table, line: map[0], list, heading, leading });
  }
  return tables;
}
