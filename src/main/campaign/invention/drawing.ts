import { standingOf, type Piece, type PieceKind } from '@shared/campaign/invention';
import { strengths } from '@shared/campaign/roster';
import { fold } from '@shared/language/text';
import { defaultRules } from '@main/rules/defaults';
import { oneOf, type Die } from '@main/rules/dice/dice';
import { blanksIn, fillBlanks } from '../kits/blanks';
import { readFoe } from '../kits/foes';
import type { Kit, Row } from '../kits/kit';
import { drawName, formOf, wordsTaken, type Gender } from '../kits/people';
import { readRole } from '../kits/roles';
import { readerOf, type Blank, type TableId } from '../kits/table-names';
import { mentionOf } from './mentions';
import { pieceAt, piecesOf } from './pieces';

type Words = Piece['words'];

export interface Draw {
  /** One genre, or two to cross. */
  kits: Kit[];
  die: Die;
  /** Names that the campaign already has. */
  taken: string[];
}

const aptitudeOf = readerOf(Object.fromEntries(defaultRules.sum.aptitudes.map(({ id, name }) => [id, name])));

/** What a piece may not mention: itself, and what it is already tied to. */
function ownKeys({ key, kind, number }: Piece): string[] {
  if (kind === 'place') return [key, `person${number + 3}`];
  if (kind !== 'person') return [key];
  const { leads, keeps } = standingOf(number);
  return [key, leads ? `faction${leads}` : `place${String(keeps)}`];
}

const kindsOfBlanks: Record<Blank, PieceKind> = {
  someone: 'person',
  someoneElse: 'person',
  faction: 'faction',
  rival: 'faction',
  place: 'place',
  stake: 'conflict',
  money: 'money',
};

/** Draws the rows of one piece. */
class RowPicker {
  readonly rows: string[] = [];
  readonly kit: Kit;
  readonly #piece: Piece;
  readonly #pieces: Piece[];
  readonly #draw: Draw;

  /** Two genres take turns, and the second brings what is strange. */
  constructor(piece: Piece, pieces: Piece[], draw: Draw) {
    const { kits, die } = draw;
    const turn = piece.kind === 'oddity' ? 1 : piece.number - 1;
    const either = ['arrival', 'conflict', 'money'].includes(piece.kind);
    this.kit = either ? oneOf(kits, die) : (kits[turn % kits.length] as Kit);
    this.#piece = piece;
    this.#pieces = pieces;
    this.#draw = draw;
  }

  /** A conflict that the GM wrote has no stake that we know of. */
  #candidates(blank: Blank): Piece[] {
    const own = blank === 'stake' || blank === 'money' ? [] : ownKeys(this.#piece);
    return piecesOf(this.#pieces, kindsOfBlanks[blank]).filter(
      ({ key, existing, words }) => !own.includes(key) && (!existing || words.name),
    );
  }

  #filled(parts: string[]): string[] {
    const chosen = new Map<Blank, Piece | undefined>();
    for (const blank of blanksIn(parts.join())) {
      const free = this.#candidates(blank).filter((piece) => ![...chosen.values()].includes(piece));
      chosen.set(blank, oneOf(free, this.#draw.die));
    }
    return parts.map((part) =>
      fillBlanks(part, (blank) => {
        const piece = chosen.get(blank);
        return piece ? mentionOf(piece.key) : '…';
      }),
    );
  }

  /** A row that no piece has, nor this one had. */
  row(table: TableId, suits: (row: Row) => boolean = () => true, kit = this.kit): string[] {
    const used = new Set(this.#pieces.flatMap(({ rows }) => rows));
    const names = new Set(
      [...this.#draw.taken, ...this.#pieces.map(({ words }) => words.name ?? '')].map(fold),
    );
    const { key, parts } = kit.draw(
      table,
      this.#draw.die,
      (row) => blanksIn(row.parts.join()).every((blank) => this.#candidates(blank).length > 0),
      (row) => !used.has(row.key) && !names.has(fold(row.parts[0] ?? '')),
      suits,
    );
    this.rows.push(key);
    return this.#filled(parts);
  }

  line(table: TableId, suits?: (row: Row) => boolean): string {
    return this.row(table, suits).join(' ');
  }
}

/** The role of the head of their faction or their place. */
function roleWords(written: string, gender: Gender): Words {
  const role = readRole(written);
  return { role: formOf(role, gender), calling: role.calling };
}

function headOf(pieces: Piece[], { number }: Piece): Piece | undefined {
  const { leads, keeps } = standingOf(number);
  return leads ? pieceAt(pieces, 'faction', leads) : pieceAt(pieces, 'place', keeps);
}

function drawPerson(picker: RowPicker, piece: Piece, pieces: Piece[], { die, taken }: Draw): Words {
  const gender = oneOf<Gender>(['men', 'women'], die);
  const names = [...taken, ...piecesOf(pieces, 'person').map(({ words }) => words.name ?? '')];
  // A leader is tied to their faction already.
  const tiedTo: Blank = standingOf(piece.number).leads ? 'someone' : 'faction';
  return {
    name: drawName(picker.kit, gender, wordsTaken(names), die),
    gender,
    ...roleWords(headOf(pieces, piece)?.words.head || picker.line('roles'), gender),
    mannerism: picker.line('mannerisms'),
    want: picker.line('wants'),
    secret: picker.line('hiddenTruths'),
    tie: picker.line('ties', ({ parts }) => blanksIn(parts.join()).includes(tiedTo)),
  };
}

function named(fields: (keyof Words)[], parts: string[]): Words {
  return Object.fromEntries(fields.map((field, at) => [field, parts[at] ?? '']));
}

const drawers: Record<PieceKind, (picker: RowPicker, piece: Piece, pieces: Piece[], draw: Draw) => Words> = {
  world: (picker) => ({ name: picker.line('worlds') }),
  premise: (picker, _, __, { kits: [, other] }) => ({
    text: [picker.line('premises'), ...(other ? picker.row('crossings', undefined, other) : [])].join(' '),
  }),
  oddity: (picker) => ({ text: picker.line('oddities') }),
  arrival: (picker) => ({ text: picker.line('arrivals') }),
  conflict: (picker) =>
    named(
      ['text', 'name', 'goal1', 'outcome1', 'goal2', 'outcome2', 'goal3', 'outcome3'],
      picker.row('conflicts'),
    ),
  faction: (picker) => named(['name', 'text', 'means', 'head'], picker.row('factions')),
  place: (picker) => named(['name', 'text', 'trouble', 'head'], picker.row('places')),
  person: drawPerson,
  secret: (picker) => ({ text: picker.line('secrets') }),
  rumour: (picker) => ({ text: picker.line('rumours') }),
  skill(picker) {
    const [name, aptitude = '', price = '', text] = picker.row('skills');
    return {
      name,
      aptitude: aptitudeOf(aptitude) ?? 'reasoning',
      price: /\d+/.exec(price)?.[0] ?? '3',
      text,
    };
  },
  money: (picker) => named(['name', 'text'], picker.row('money')),
  gear: (picker) => named(['name', 'price'], picker.row('gear')),
  foe(picker, { number }) {
    const { name, calling, strength, weapon, tactics } = readFoe(
      picker.row('foes', ({ parts }) => readFoe(parts).strength === strengths[number - 1]),
    );
    return { name, calling, strength, weapon: weapon?.name ?? '', weaponKind: weapon?.kind, text: tactics };
  },
  session: (picker, { words: { table } }) => ({ table, text: picker.line(table as TableId) }),
};

/** Draws the chosen pieces anew. Whoever heads a faction or a place that changes takes its role, unless they are locked. */
export function redrawn(before: Piece[], chosen: (piece: Piece) => boolean, draw: Draw): Piece[] {
  const pieces = [...before];
  for (const [at, piece] of before.entries()) {
    if (piece.existing) continue;
    const head = piece.kind === 'person' && !piece.locked ? headOf(pieces, piece) : undefined;
    if (chosen(piece)) {
      const picker = new RowPicker(piece, pieces, draw);
      const words = drawers[piece.kind](picker, piece, pieces, draw);
      pieces[at] = { ...piece, words, rows: picker.rows, locked: false };
    } else if (head?.words.head && !before.includes(head)) {
      const role = roleWords(head.words.head, piece.words.gender as Gender);
      pieces[at] = { ...piece, words: { ...piece.words, ...role } };
    }
  }
  return pieces;
}
