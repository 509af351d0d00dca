import type { Token } from 'markdown-it';
import type { Wording } from '@shared/journal/random-tables';
import { onOneLine } from '@shared/language/text';
import type { Range } from '@shared/markdown/code';
import { referencesIn, type Reference } from '@shared/markdown/references';
import { attempt } from '@shared/problems';
import { readFormula } from '@main/rules/dice/formula';
import type { Part, RandomTable } from '@main/rules/random-tables/tables';
import { dicePattern } from '../notes/markdown/inline';
import { parser } from '../notes/markdown/parser';
import type { Source } from '../notes/markdown/source';
import type { WrittenTable } from './written';

/** What a link in a row stands for: a table to roll, or words in Markdown. */
export type Follow = (link: Reference) => RandomTable | Wording;

const dice = new RegExp(dicePattern, 'gu');
const between: Wording = { gm: ' · ', players: ' · ' };

function partsIn(source: Source, cell: Range, follow: Follow): Part[] {
  const inNote = (from: number, to: number): Range => ({ from: cell.from + from, to: cell.from + to });
  const links = referencesIn(source.text.slice(cell.from, cell.to)).map((link) => {
    const range = inNote(link.from, link.to);
    const [led, hidden] = [follow(link), source.hides(range)];
    const part = 'rows' in led ? { table: led, hidden } : { ...led, ...(hidden && { players: '' }) };
    return { ...range, part };
  });
  const rolls = [...source.linkless.slice(cell.from, cell.to).matchAll(dice)]
    .filter(([text]) => attempt(() => readFormula(text)).ok)
    .map(({ 0: text, index }) => {
      const range = inNote(index, index + text.length);
      return { ...range, part: { dice: text, hidden: source.hides(range) } };
    });
  const found = [...links, ...rolls].sort((a, b) => a.from - b.from);
  const words = (from = cell.from, to = cell.to): Wording => ({
    gm: source.text.slice(from, to),
    players: source.publicText({ from, to }),
  });
  return [
    ...found.flatMap(({ from, part }, at) => [words(found[at - 1]?.to, from), part]),
    words(found.at(-1)?.to),
  ];
}

/** Needs no campaign: `follow` says what its links lead to. */
export function rowsOf(source: Source, { rows }: WrittenTable, follow: Follow): RandomTable['rows'] {
  return rows.map(({ range, cells }) => ({
    range,
    parts: () => cells.flatMap((cell, at) => [...(at ? [between] : []), ...partsIn(source, cell, follow)]),
  }));
}

/** A result as the journal holds it: one line with no Markdown, and the GM's comments in brackets. */
export function plainResult(markdown: string): string {
  const tokens: Token[] = [];
  const bracketed = markdown
    .replace(/(?:%%|<!--)\s*(.*?)\s*(?:%%|-->|$)/g, '\\[$1\\]')
    .replace(/\[\^[^[\]\s]+\]/g, '');
  parser.inline.parse(bracketed, parser, {}, tokens);
  const words = tokens.map(({ type, content }) => (type.endsWith('break') ? ' ' : content));
  return onOneLine(words.join('')).replace(/^[\s·]+|[\s·]+$| ·(?= ·)/g, '');
}
