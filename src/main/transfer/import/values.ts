import { label, type Label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { keyOf } from './destination';

/** How people write “no value” where a number or a list is expected. */
export function isNothing(cell: string): boolean {
  return /^(?:[-–—?/]+|n\/?a|null|none|nan|aucune?|néant)$/i.test(cell);
}

/** `55`, `55 %`, `55,0` or `+55`. `1,000` may be one or a thousand, so it is refused. */
export function readWhole(value: string, min: number, max: number): number {
  const text = value
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/^'|%$/g, '')
    .trim()
    .replace(/(?<=^[+-]) /, '');
  if (!/^[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i.test(text)) refuse('import.notNumber', { value });
  if (/^[+-]?[1-9][.,]\d{3}$/.test(text)) refuse('import.notWhole', { value });
  const number = Number(text.replace(',', '.'));
  if (!Number.isInteger(number)) refuse('import.notWhole', { value });
  return number >= min && number <= max ? number : refuse('import.outOfRange', { value, min, max });
}

/** `17/23`, or `17 of 23`, is 17 left of 23. */
export function readGauge(value: string, min: number, max: number): { left?: number; full: number } {
  const [, left, full] = /^([^/]+?)(?:\/| of | sur )([^/]+)$/.exec(value) ?? [];
  if (left === undefined || full === undefined) return { full: readWhole(value, min, max) };
  const most = readWhole(full.trim(), min, max);
  return { left: readWhole(left.trim(), 0, most), full: most };
}

export interface Choice<Value> {
  value: Value;
  name: Label;
  /** Other spellings, as keys, separated by spaces. */
  also?: string;
}

export function findChoice<Value>(text: string, choices: Choice<Value>[]): Choice<Value> | undefined {
  const key = keyOf(text);
  return choices.find(({ name, also }) =>
    [keyOf(name.en), keyOf(name.fr), ...(also?.split(' ') ?? [])].includes(key),
  );
}

export function readChoice<Value>(value: string, choices: Choice<Value>[]): Value {
  const found =
    findChoice(value, choices) ??
    refuse('import.notChoice', { value, choices: choices.map(({ name }) => name) });
  return found.value;
}

export const yesOrNo: Choice<boolean>[] = [
  { value: true, name: label('yes', 'oui'), also: 'y o x 1 true vrai' },
  { value: false, name: label('no', 'non'), also: 'n 0 false faux' },
];

/** Cuts at commas, semicolons, bars and line ends, but not inside brackets. */
export function itemsOf(cell: string): string[] {
  const items = cell.match(/(?:\([^()]*\)|[^,;|\n])+/g) ?? [];
  return items.map((item) => item.replace(/^\s*[-•*]\s/, '').trim()).filter(Boolean);
}

/** `Handgun (2D, ranged)` and `Handgun 2D` give a name and its details. */
export function detailsOf(item: string): { name: string; details: string[] } {
  const bracketed = /^(.+)\(([^()]*)\)$/.exec(item);
  const [, name = item, details = ''] =
    bracketed ?? /^(.*[^\s:])[\s:]+(\+?\d+(?:d\d*(?: ?[+-] ?\d+)?)?)$/i.exec(item) ?? [];
  return { name: name.trim(), details: itemsOf(details) };
}
