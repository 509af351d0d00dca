import { label, verbatim, type Label } from '@shared/language/lang';
import { combatFocuses, type Game } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import type { TestRequest } from '@shared/rules/test-request';
import { scoresOf, skillsOf } from '../rulebook';
import { focusName } from '../sigil/sheet';
import type { Nameable } from './phrases';
import { keywords } from './tokens';

export type Asked = TestRequest & { secret?: boolean; bone?: boolean };

/** A word that may follow a name, and what it adds to the test. */
export interface Word extends Nameable {
  name: Label;
  adds: Asked;
}

/** All of a sheet that its words depend on. */
export type Skilled = Pick<Sheet, 'game' | 'skills'>;

function word(name: Label, adds: Asked, aliases: string[] = []): Word {
  return { name, names: [name.en, name.fr, ...aliases], adds };
}

function focusWords(sheet: Skilled): Word[] {
  const combat = Object.entries(combatFocuses).map(([focus, name]) =>
    word(name, { skill: 'combat', focus }, [focus, name.fr.replace(/.* /, '')]),
  );
  const own = sheet.skills
    .filter(({ focus }) => focus && !combat.some(({ name }) => name === focusName(focus)))
    .map(({ skill, focus }) => word(verbatim(focus), { skill, focus }));
  return [...combat, ...own];
}

export function difficultyWords(book: Rulebook): Word[] {
  return book.sum.difficulties.map(({ id, name }) => word(name, { difficulty: id }));
}

export const edgeWords = [
  word(label('advantage', 'avantage'), { advantage: true }, keywords.advantage),
  word(label('disadvantage', 'désavantage'), { disadvantage: true }, keywords.disadvantage),
];

const gameWords: Record<Game, (sheet: Skilled, book: Rulebook) => Word[]> = {
  sigil: (sheet) => [
    ...focusWords(sheet),
    ...edgeWords,
    word(label('bone', 'os'), { bone: true }),
    word(label('recover', 'ressaisir'), { score: 'willpower', recovery: true }),
  ],
  sum: (_, book) => [...difficultyWords(book), word(label('luck', 'chance'), { luck: true })],
};

export function wordsFor(sheet: Skilled, book: Rulebook): Word[] {
  const { game } = sheet;
  return [
    ...scoresOf(book, game).map(({ id, name, short }) =>
      word(name, { score: id }, Object.values(short ?? {})),
    ),
    ...skillsOf(book, game).map(({ id, name }) => word(name, { skill: id })),
    ...gameWords[game](sheet, book),
    word(verbatim('secret'), { secret: true }),
  ];
}
