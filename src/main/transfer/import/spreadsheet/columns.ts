import { label, type Label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { games, type Game, type Score, type Skill } from '@shared/rules/games';
import { gameTraits } from '@shared/rules/traits';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import { companions } from '../companions';
import { keyOf, type Destination, type LearnedList } from '../destination';
import type { Field } from '../field';
import { fields } from '../fields';
import { focusIn, readLevel } from '../notations';
import { isNothing, itemsOf, readWhole } from '../values';
import { headerSearch, type Grid, type GridRow } from './grid';
import type { Row } from './row';

/** Something that a column can be read as. */
export interface Target {
  /** A field's own id, or `score:logic`, `skill:medicine`. */
  id: string;
  title: Label;
  group: 'other' | 'profile' | 'scores' | 'sheet' | 'skills';
  /** The headers that name it. */
  keys: string[];
  read: (cell: string, row: Row, header: string) => void;
}

const otherScoreNames: Record<string, string | undefined> = {
  strength: 'str for f',
  dexterity: 'dext',
  willpower: 'will wp',
  agility: 'agi agilite',
  endurance: 'end',
  reasoning: 'reflection',
};

function keysOf(names: Label[], also = ''): string[] {
  return [...names.flatMap(({ en, fr }) => [keyOf(en), keyOf(fr)]), ...also.split(' ')].filter(Boolean);
}

function putScore(id: string, cell: string, row: Row): void {
  if (isNothing(cell)) return;
  if (!scoresOf(row.into.book, row.game).some((score) => score.id === id))
    refuse('import.otherGame', { value: cell });
  row.put('scores', { [id]: readWhole(cell, 0, 999) });
}

const focusAndLevel = /^(?!level|lvl|niv|ran[kg]\b)(\p{L}[^\d+:(]*):? *([\d+].*)$/isu;

function putSkill(id: string, cell: string, row: Row, header: string): void {
  const untrained = row.game === 'sigil' && /^[-−–] ?20 ?%?$/.test(cell);
  if (untrained || isNothing(cell)) return;
  const skill =
    skillsOf(row.into.book, row.game).find((known) => known.id === id) ??
    refuse('import.otherGame', { value: cell });
  const focus = (skill.focused && /\((?!level|niv)(\p{L}[^()]*)\)/iu.exec(header)?.[1]) || '';
  // Under “Combat”, a cell may name its own focuses: `Brawling 2, Ranged weapons 1`.
  const items = skill.focused && !focus && focusAndLevel.test(cell) ? itemsOf(cell) : [cell];
  const lines = items.map((item) => {
    const [, named = focus, level = item] = (skill.focused && !focus && focusAndLevel.exec(item)) || [];
    return { skill: id, focus: focusIn(named, row), level: readLevel(level, row, cell) };
  });
  row.put('skills', lines);
}

function scoreTarget({ id, name, short = name }: Score): Target {
  const keys = keysOf([name, short], otherScoreNames[id]);
  return { id: `score:${id}`, title: name, group: 'scores', keys, read: putScore.bind(null, id) };
}

function skillTarget({ id, name }: Skill): Target {
  return {
    id: `skill:${id}`,
    title: name,
    group: 'skills',
    keys: keysOf([name]),
    read: putSkill.bind(null, id),
  };
}

function newRuleTarget(id: string, title: Label, list: LearnedList): Target {
  const put = list === 'skills' ? putSkill : putScore;
  return {
    ...{ id, title, group: 'other', keys: [] },
    read: (cell, row, header) =>
      put(
        row.into.learn(list, header) ?? refuse('import.unknownSkill', { value: header }),
        cell,
        row,
        header,
      ),
  };
}

export const keptInNotes: Target = {
  id: 'keep',
  title: label('Keep in the GM’s notes', 'Garder dans les notes du MJ'),
  group: 'other',
  keys: [],
  read: (cell, row) => row.keep(cell),
};

const ignored: Target = {
  ...keptInNotes,
  id: 'ignore',
  title: label('Leave out', 'Ignorer'),
  read: () => undefined,
};

const newRules = [
  newRuleTarget('newSkill', label('A new skill', 'Une nouvelle compétence'), 'skills'),
  newRuleTarget('newAptitude', label('A new aptitude', 'Une nouvelle aptitude'), 'aptitudes'),
];

/** Everything that a column can be in a game. Of two that share a header, the first has it. */
function targetsOf(game: Game, { book }: Destination): Target[] {
  const ofFields = Object.entries<Omit<Field, 'write'>>({ ...fields, ...companions })
    .filter(([, { of = 'both' }]) => of === 'both' || of === game)
    .map(([id, { title, also, of, read }]): Target => ({
      id,
      title,
      group: of ? 'sheet' : 'profile',
      keys: keysOf([title], also),
      read,
    }));
  return [
    keptInNotes,
    ignored,
    ...(gameTraits[game].openLists ? newRules : []),
    ...scoresOf(book, game).map(scoreTarget),
    ...ofFields,
    ...skillsOf(book, game).map(skillTarget),
  ];
}

/** A header is a name, with or without something in brackets, or a start that fits only one name. */
export function recognise(header: string, targets: Target[]): Target | undefined {
  if (header.length > 250) return undefined;
  const key = keyOf(header.replace(/[([].*/s, ''));
  const named = (wanted: string): Target | undefined => targets.find(({ keys }) => keys.includes(wanted));
  const exact = named(keyOf(header)) ?? named(key);
  if (exact || key.length < 3) return exact;
  const begun = targets.filter(({ keys }) => keys.some((whole) => whole.startsWith(key)));
  const scores = begun.filter(({ group }) => group === 'scores');
  if (scores.length === 1) return scores[0];
  // `Art` or `Race` is more likely a word of its own than the start of one of ours.
  const abbreviated = header.endsWith('.') || key.length > 4;
  return abbreviated && begun.length === 1 ? begun[0] : undefined;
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
    return [...new Set(cells.slice(0, 200).flatMap((cell) => recognise(cell, this.targets[game]) ?? []))];
  }

  readonly known = (cells: string[]): number =>
    Math.max(...games.map((game) => this.#found(cells, game).length));

  /** The row with the most known headers. A title such as “NPCs” may have one too, but it is narrower. */
  rowIn(grid: Grid): GridRow | undefined {
    const rows = grid.slice(0, headerSearch);
    const marks = rows.map(({ cells }) => {
      const known = this.known(cells);
      return known && known + (cells.filter(Boolean).length > 1 ? 0.5 : 0);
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
