import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import { longestList } from '@shared/rules/house-rules';
import type { Sheet, Sheets } from '@shared/rules/sheets';
import { validate } from '@main/campaign/validate';
import { parseJson } from './decode';
import type { Destination } from './destination';
import { portableJson, type Profile } from './draft';
import type { Notation } from './notations';
import { Row } from './spreadsheet/row';
import { isNothing, itemsOf, readChoice, readWhole, type Choice } from './values';

/** A character on their way out. The columns show `sheet`; `sheets` holds any other. */
export interface Written extends Profile {
  sheet: Sheet | undefined;
  sheets: Sheets;
}

/** A column that Paravent knows: how its cells are read, and how an export writes them. */
export interface Field {
  title: Label;
  /** Other headers, as keys, separated by spaces. */
  also: string;
  /** For a part of the sheet: the games whose sheet has it. */
  of?: Game | 'both';
  read: (cell: string, row: Row) => void;
  write: (character: Written, from: Destination) => string;
}

export type Codec = Pick<Field, 'read' | 'write' | 'of'>;

function valueIn(holder: object | undefined, key: string): unknown {
  return (holder as Record<string, unknown> | undefined)?.[key];
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Values of the profile when `of` is absent, else of the sheet. */
export function plain(key: string, of?: Field['of'], read = (cell: string): unknown => cell): Codec {
  return {
    of,
    read: (cell, row) => (of ? row.put(key, read(cell)) : row.set(key as keyof Profile, read(cell))),
    write: (character) => textOf(valueIn(of ? character.sheet : character, key)),
  };
}

/** For a cell that is not free text, where a dash means that there is no value. */
export function figure({ read, ...rest }: Codec): Codec {
  return { ...rest, read: (cell, row) => (isNothing(cell) ? undefined : read(cell, row)) };
}

export function whole(key: string, min: number, max: number): Codec {
  return figure(plain(key, 'sigil', (cell) => readWhole(cell, min, max)));
}

export function choice<Value>(key: string, choices: Choice<Value>[], of?: Field['of']): Codec {
  return figure({
    ...plain(key, of, (cell) => readChoice(cell, choices)),
    write: (character, { lang }) =>
      choices.find(({ value }) => value === valueIn(of ? character.sheet : character, key))?.name[lang] ?? '',
  });
}

interface Storage {
  of?: Field['of'];
  get: (character: Written) => unknown;
  add: (items: unknown[], row: Row) => void;
}

/** Written for people when that reads back the same, and otherwise as JSON, which always does. */
export function list<Item>(notation: Notation<Item>, { of, get, add }: Storage, lines = false): Codec {
  function read(cell: string, row: Row): void {
    if (/^\[[{"]/.test(cell)) add(validate(z.array(z.unknown()), parseJson(cell)), row);
    else if (!isNothing(cell)) {
      const items =
        lines && cell.includes(':') ? cell.split('\n').filter((line) => line.trim()) : itemsOf(cell);
      if (items.length > longestList) refuse('input.tooMany', { limit: longestList });
      for (const item of items) row.attempt(item, () => add([notation.read(item, row)], row));
    }
  }
  function write(character: Written, from: Destination): string {
    const items = (get(character) ?? []) as Item[];
    if (items.length === 0) return '';
    const game = character.sheet?.game ?? from.game;
    const text = items.map((item) => notation.write(item, game, from)).join(lines ? '\n' : ', ');
    const back = new Row(0, game, from);
    back.attempt(text, () => read(text, back));
    const same = isDeepStrictEqual(get({ ...back.profile, sheet: back.sheets[game] } as Written), items);
    return same ? text : portableJson(items, from);
  }
  return { of, read, write };
}

export function onSheet(key: string, of: Field['of'] = 'both'): Storage {
  return { of, get: ({ sheet }) => valueIn(sheet, key), add: (items, row) => row.put(key, items) };
}

export function inProfile(key: 'tags' | 'states'): Storage {
  return {
    get: (character) => character[key],
    add: (items, row) => row.set(key, [...(row.profile[key] ?? []), ...items]),
  };
}

export const wounds: Storage = {
  of: 'both',
  get: ({ sheet }) => Object.entries(sheet?.wounds ?? {}).map(([track, lost]) => ({ track, lost })),
  add(items, row) {
    const given = validate(z.array(z.object({ track: z.string(), lost: z.number() })), items);
    row.put('wounds', Object.fromEntries(given.map(({ track, lost }) => [track, lost])));
  },
};
