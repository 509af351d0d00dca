import { wordsOf } from '@shared/language/text';
import { games, type Game } from '@shared/rules/games';
import { keyOf, type Destination } from '../destination';
import { kinds } from '../fields';
import { findChoice } from '../values';
import { targetsOf, type Target } from './columns';
import { headerSearch, type Grid, type GridRow } from './grid';

const keyBeforeBrackets = (header: string): string => keyOf(header.replace(/[([].*/s, ''));

function spelledOut(header: string, targets: Target[]): Target | undefined {
  const named = (wanted: string): Target | undefined => targets.find(({ keys }) => keys.includes(wanted));
  return named(keyOf(header)) ?? named(keyBeforeBrackets(header));
}

/** A header is a name, with or without something in brackets, or a start that fits only one name. */
export function recognise(header: string, targets: Target[]): Target | undefined {
  if (header.length > 250) return undefined;
  const key = keyBeforeBrackets(header);
  const exact = spelledOut(header, targets);
  if (exact || key.length < 3) return exact;
  const begun = targets.filter(({ keys }) => keys.some((whole) => whole.startsWith(key)));
  const scores = begun.filter(({ group }) => group === 'scores');
  if (scores.length === 1) return scores[0];
  // `Art` or `Race` is more likely a word of its own than the start of one of ours.
  const abbreviated = header.endsWith('.') || key.length > 4;
  return abbreviated && begun.length === 1 ? begun[0] : undefined;
}

const otherBearers = ['player', 'joueur', 'joueuse', 'user', 'file', 'fichier', 'place', 'lieu'];

/** `canonical_name` or `Nom d’usage`, but not `Player name` or `Weapon name`. For want of a plainer header. */
export function mayHoldNames(header: string, targets: Target[]): boolean {
  const words = header.length > 40 ? [] : wordsOf(header.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' '));
  const others = words.at(-1) === 'name' ? words.slice(0, -1) : words[0] === 'nom' ? words.slice(1) : [];
  const ofAnother = (word: string): boolean =>
    otherBearers.includes(word) || (spelledOut(word, targets)?.id ?? 'name') !== 'name';
  return others.length > 0 && others.length <= 2 && !others.some(ofAnother);
}

const filledIn = ({ cells }: GridRow): number => cells.filter(Boolean).length;

/** Its cells, less those that are values like others in their column: in `Old Tam, NPC`, NPC heads nothing. */
function withoutValues({ cells }: GridRow, rows: Grid): string[] {
  const others = rows.filter((other) => filledIn(other) > 1 && other.cells[0] !== cells[0]);
  return cells.map((cell, index) => {
    const isKind = (text = ''): boolean => text.length < 30 && findChoice(text, kinds) !== undefined;
    const alike = others.some(
      ({ cells: other }) => other[index] === cell || (isKind(cell) && isKind(other[index])),
    );
    return alike ? '' : cell;
  });
}

/** Tells headers from other rows, and one game's from the other's. */
export class Headers {
  readonly targets: Record<Game, Target[]>;
  readonly #played: Game;

  constructor(into: Destination) {
    this.targets = { sigil: targetsOf('sigil', into), sum: targetsOf('sum', into) };
    this.#played = into.game;
  }

  #found(cells: string[], game: Game): Target[] {
    const targets = this.targets[game];
    const names = targets.filter(({ id }) => id === 'name');
    const found = cells
      .slice(0, 200)
      .flatMap((cell) => recognise(cell, targets) ?? (mayHoldNames(cell, targets) ? names : []));
    return [...new Set(found)];
  }

  readonly known = (cells: string[]): number =>
    Math.max(...games.map((game) => this.#found(cells, game).length));

  /** One word that merely begins a header, as `Person` does `Personnage`, is not enough past the first column. */
  #isSure(cells: string[]): boolean {
    const all = games.flatMap((game) => this.targets[game]);
    return (
      this.known(cells) > 1 ||
      this.known(cells.slice(0, 1)) > 0 ||
      cells.some((cell) => spelledOut(cell, all) ?? mayHoldNames(cell, all))
    );
  }

  /** The row with the most known headers. A title such as “NPCs” may have one too, but it is narrower. */
  rowIn(grid: Grid): GridRow | undefined {
    const rows = grid.slice(0, headerSearch);
    const marks = rows.map((row) => {
      const known = this.known(row.cells);
      const heads = known > 2 || (known > 0 && this.#isSure(withoutValues(row, rows)));
      return heads ? known + (filledIn(row) > 1 ? 0.5 : 0) : 0;
    });
    return Math.max(0, ...marks) > 0 ? rows[marks.indexOf(Math.max(...marks))] : undefined;
  }

  /** Whether the headers run down the first column, with a character in each of the others. */
  areSideways(grid: Grid): boolean {
    const first = grid.slice(0, headerSearch).map(({ cells }) => cells[0] ?? '');
    const scores = games.map((game) => this.#found(first, game).filter(({ group }) => group === 'scores'));
    return scores.some(({ length }) => length >= 3) && this.known(this.rowIn(grid)?.cells ?? []) < 2;
  }

  /** By the scores first, then by the other columns. When they do not tell, it is the game being played. */
  gameOf(cells: string[]): Game {
    const weight = (game: Game): number =>
      this.#found(cells, game).reduce((total, { group }) => total + (group === 'scores' ? 10 : 1), 0);
    return games.reduce((best, game) => (weight(game) > weight(best) ? game : best), this.#played);
  }
}
