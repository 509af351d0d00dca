import {
  isPlural,
  standingOf,
  type Invention,
  type Piece,
  type PieceField,
} from '@shared/campaign/invention';
import { escapeMarkdown } from '@shared/campaign/notes';
import { capitalised } from '@shared/language/text';
import type { Rulebook } from '@shared/rules/house-rules';
import { mentionOf, spelledOut } from './mentions';
import { pieceAt, piecesOf } from './pieces';
import { scoreOfSkill } from './sheets';
import { inventionText } from './words';

type Drawn = Pick<Invention, 'game' | 'lang' | 'pieces'>;

/** The parts that become one note each. */
export const noteParts = [
  'oddity',
  'arrival',
  'conflict',
  'secret',
  'rumour',
  'skill',
  'gear',
  'session',
] as const;
export type NotePart = (typeof noteParts)[number];

export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

function gridOf(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A random table, or a list if it has one row. */
export function tableOf(headers: string[], rows: string[][]): string {
  if (rows.length < 2) return rows.map((cells) => `- ${cells.join(', ')}`).join('');
  return gridOf(
    [`d${rows.length}`, ...headers],
    rows.map((cells, at) => [String(at + 1), ...cells]),
  );
}

/** An invented world as Markdown, for its notes and for print. */
export class Writer {
  readonly #drawn: Drawn;
  readonly #book: Rulebook;
  readonly #link: (piece: Piece) => string | undefined;
  readonly #t: (typeof inventionText)['en'];

  constructor(drawn: Drawn, book: Rulebook, link: (piece: Piece) => string | undefined = () => undefined) {
    this.#drawn = drawn;
    this.#book = book;
    this.#link = link;
    this.#t = inventionText[drawn.lang];
  }

  #spelled(text: string): string {
    const { pieces, lang } = this.#drawn;
    return spelledOut(text, pieces, lang, (bare, piece) => this.#link(piece) ?? escapeMarkdown(bare));
  }

  #written(piece: Piece | undefined, field: PieceField): string {
    return escapeMarkdown(piece?.words[field] ?? '').trim();
  }

  text(piece: Piece | undefined, field: PieceField = 'text'): string {
    return this.#spelled(this.#written(piece, field));
  }

  /** For a field that takes no Markdown. */
  plain(piece: Piece | undefined, field: PieceField): string {
    return spelledOut(piece?.words[field] ?? '', this.#drawn.pieces, this.#drawn.lang).trim();
  }

  labelled(label: string, piece: Piece | undefined, field: PieceField): string {
    const written = this.#written(piece, field);
    return written && this.#t.labelled(label, this.#spelled(written));
  }

  #all(kind: Piece['kind']): Piece[] {
    return piecesOf(this.#drawn.pieces, kind).filter(({ existing }) => !existing);
  }

  /** What a faction is after, and what comes of it. */
  goalOf({ number }: Piece): { conflict: Piece | undefined; goal: PieceField; outcome: PieceField } {
    const [goal, outcome] = [`goal${number}`, `outcome${number}`] as [PieceField, PieceField];
    return { conflict: pieceAt(this.#drawn.pieces, 'conflict'), goal, outcome };
  }

  #goals(): string {
    const { toWant, outcome: then } = this.#t;
    const lines = piecesOf(this.#drawn.pieces, 'faction').map((faction) => {
      const { conflict, goal, outcome } = this.goalOf(faction);
      const who = this.#spelled(mentionOf(faction.key));
      const wants = toWant(isPlural(faction.words.name ?? '', this.#drawn.lang));
      const wish = `${who} ${wants} ${this.text(conflict, goal).replace(/[^.!?…]$/, '$&.')}`;
      return `- ${wish} ${this.labelled(then, conflict, outcome)}`;
    });
    return lines.join('\n');
  }

  #skill(piece: Piece): string {
    const { game, lang } = this.#drawn;
    const score = scoreOfSkill(piece, game, this.#book);
    const terms = this.#t.skillTerms(score?.[lang] ?? '', this.text(piece, 'price'));
    return `- **${this.text(piece, 'name')}** (${terms}). ${this.text(piece)}`;
  }

  /** A money has only its plural, which heads a column: after a figure it would give “1 crowns”. */
  #prices(): string {
    const money = pieceAt(this.#drawn.pieces, 'money');
    const coins = this.text(money, 'name');
    const prices = this.#all('gear').map((gear) => [
      capitalised(this.text(gear, 'name')),
      this.text(gear, 'price'),
    ]);
    return paragraphs(
      this.text(money) && `**${capitalised(coins)}.** ${this.text(money)}`,
      gridOf([this.#t.thing, this.#t.priceIn(coins)], prices),
    );
  }

  /** Empty when the world had that part already. */
  part(kind: NotePart): string {
    const all = this.#all(kind);
    const [first] = all;
    if (!first) return '';
    const listed = (line: (piece: Piece) => string): string => all.map(line).join('\n');
    const parts: Record<NotePart, () => string> = {
      oddity: () => this.text(first),
      // Without links, which the players' screen would show as “…” while their pages are GM-only.
      arrival: () => `> [!read]\n> ${escapeMarkdown(this.plain(first, 'text'))}`,
      conflict: () => paragraphs(this.text(first), this.#goals()),
      secret: () => listed((piece) => `- [ ] ${this.text(piece)}`),
      rumour: () =>
        tableOf(
          [this.#t.rumour],
          all.map((piece) => [this.text(piece)]),
        ),
      skill: () => listed((piece) => this.#skill(piece)),
      gear: () => this.#prices(),
      session: () => listed((piece) => `${piece.number}. ${this.text(piece)}`),
    };
    return parts[kind]();
  }

  /** A faction's or a place's. What is not for the players stays hidden if the page is made public. */
  page(piece: Piece): string {
    const more = [
      this.labelled(this.#t.means, piece, 'means'),
      this.labelled(this.#t.trouble, piece, 'trouble'),
    ].join('');
    return paragraphs(this.text(piece), more && `> [!secret]\n> ${more}`);
  }

  person(piece: Piece): string {
    const t = this.#t;
    const { leads, at } = standingOf(piece.number);
    const about = (label: string, key: string): string => this.#spelled(t.labelled(label, mentionOf(key)));
    const lines = [
      leads ? about(t.leads, `faction${leads}`) : '',
      about(t.at, `place${at}`),
      this.labelled(t.mannerism, piece, 'mannerism'),
      this.labelled(t.wants, piece, 'want'),
      this.labelled(t.secret, piece, 'secret'),
      this.labelled(t.tie, piece, 'tie'),
    ];
    return lines.flatMap((line) => (line ? `- ${line}` : [])).join('\n');
  }
}
