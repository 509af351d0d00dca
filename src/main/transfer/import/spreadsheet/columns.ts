import { label, type Label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Game, Score, Skill } from '@shared/rules/games';
import { gameTraits } from '@shared/rules/traits';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import { companions } from '../companions';
import { keyOf, type Destination, type LearnedList } from '../destination';
import type { Field } from '../field';
import { fields } from '../fields';
import { focusIn, readLevel } from '../notations';
import { isNothing, itemsOf, readWhole } from '../values';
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
  reasoning: 'reflection raisonnement raison',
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
export function targetsOf(game: Game, { book }: Destination): Target[] {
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
