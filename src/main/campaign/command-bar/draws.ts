import type { Kind } from '@shared/campaign/kinds';
import type { OracleFacts } from '@shared/journal/random-tables';
import { matches } from '@shared/language/text';
import { refuse } from '@shared/problems';
import { readQuestion } from '@main/rules/random-tables/oracle';
import type { Db } from '@main/storage/db';
import { readOf, routeOf } from '../kinds';
import { NoteTables, type NoteTable } from '../random-tables/note-tables';
import type { DrawTerms } from '../random-tables/operations';
import { thingsNamed } from '../word-index/matching';
import { thingsWith } from '../word-index/names';
import { makeSearchable } from '../word-index/upkeep';
import { currentStay } from '../worlds/worlds';

export type DrawLine = DrawTerms &
  ({ kind: 'table'; table: NoteTable } | ({ kind: 'oracle' } & Pick<OracleFacts, 'chance' | 'question'>));

/** What the words typed so far may name: a table to roll, or something to look at. */
export type Title = { name: string } & (
  { kind: 'table'; line: string; noteId: number } | { kind: Kind; place: string }
);

const titlesShown = 5;
const tableWord = /^table\s+/i;

/** `asked public = 4` */
function split(line: string): { asked: string } & DrawTerms {
  const [, before = line, dice] = /^(.*)=([\s\d&é"'(è_çà/,;-]*)$/s.exec(line) ?? [];
  const [, asked = before, audience] = /^(.*)\s(public|secret)\s*$/is.exec(before) ?? [];
  return { asked: asked.trim(), dice, secret: audience?.toLowerCase() !== 'public' };
}

function titleIn(name: string): string {
  return name.replace(/[›>#].*/s, '');
}

function tableNamed(db: Db, name: string, noteId: number | undefined): NoteTable | undefined {
  makeSearchable(db);
  const bearers = [name, titleIn(name)].flatMap((title) => thingsWith(db, 'name', title));
  const ids = [...new Set(bearers.flatMap(({ kind, id }) => (kind === 'note' ? id : [])))];
  const tables = new NoteTables(db);
  const all = (noteId && ids.includes(noteId) ? [noteId] : ids).flatMap((id) => tables.named(name, id) ?? []);
  // Each world has its Rumours.
  const here = all.filter(({ note }) => note.worldId === currentStay(db).worldId);
  const named = here.length > 0 ? here : all;
  if (named.length > 1)
    refuse('line.ambiguous', { word: name, choices: named.map((_, at) => `${name} (${at + 1})`) });
  return named[0];
}

/** A question to the oracle or a table's name, for a line that says nothing else. `noteId` picks among namesakes. */
export function readDraw(
  db: Db,
  line: string,
  noteId: number | undefined,
  namesSomeone: boolean,
): DrawLine | null {
  const { asked, ...terms } = split(line);
  // A slip in a test of someone called Oracle is still a slip.
  const question = namesSomeone ? undefined : /^(?:oracle(?=\s|$)|\?)\s*(.*)/is.exec(asked)?.[1];
  const name = asked.replace(tableWord, '');
  // A table may itself be called Oracle, or Table of names, or Bad secret.
  const table = tableNamed(db, asked, noteId) ?? tableNamed(db, name, noteId);
  if (table && question !== '') return { kind: 'table', table, ...terms };
  if (question !== undefined) return { kind: 'oracle', ...readQuestion(question), ...terms };
  const whole = tableNamed(db, line.replace(/=.*/s, '').trim().replace(tableWord, ''), noteId);
  if (whole) return { kind: 'table', table: whole, dice: terms.dice, secret: true };
  return name === asked ? null : refuse('table.unknown', { name });
}

export function titlesFor(db: Db, line: string): Title[] {
  if (line.includes('=')) return [];
  const asked = line.trim();
  const name = asked.replace(tableWord, '');
  const things = thingsNamed(db, titleIn(name), 4 * titlesShown);
  const tables = new NoteTables(db);
  const toRoll = things
    .filter((thing) => thing.kind === 'note' && /\|.*\n.*\|/.test(readOf(db, thing, 'text') ?? ''))
    .slice(0, titlesShown)
    .flatMap(({ id }) => tables.of(id))
    .filter((table) => !table.list && matches(table.name, name))
    .map((table): Title => ({
      kind: 'table',
      name: table.name,
      line: `table ${table.name} `,
      noteId: table.note.id,
    }));
  const toOpen = (name === asked ? things : thingsNamed(db, asked, titlesShown))
    .slice(0, titlesShown)
    .map((thing): Title => ({
      kind: thing.kind,
      name: readOf(db, thing, 'name') ?? '',
      place: routeOf(db, thing),
    }));
  return [...toRoll.slice(0, titlesShown), ...toOpen];
}
