import type {
  Character,
  CharacterCard,
  CharacterSummary,
  CharacterView,
  SkillView,
  State,
} from '@shared/campaign/characters';
import type { Game } from '@shared/rules/games';
import type { HouseRules, Rulebook } from '@shared/rules/house-rules';
import { sumOf } from '@shared/rules/rolls';
import type { Sheet } from '@shared/rules/sheets';
import { skillTitle } from '@main/rules/build-test';
import { tracksOf } from '@main/rules/health';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';

export function summaryOf(
  character: Character,
  states: State[],
  game: Game,
  rules: HouseRules,
): CharacterSummary {
  const { id, kind, name, portrait, colour, role, attitude, mannerism, pinned, dead, realDice } = character;
  const sheet = character.sheets[game];
  const tracks = sheet ? tracksOf(sheet, rules) : [];
  const down = dead || tracks[0]?.current === 0;
  return {
    id,
    kind,
    name,
    portrait,
    colour,
    role,
    attitude,
    mannerism,
    pinned,
    dead,
    realDice,
    tracks,
    states,
    down,
  };
}

function skillViews(sheet: Sheet, book: Rulebook): SkillView[] {
  const { sheets } = systems[sheet.game];
  const known = skillsOf(book, sheet.game);
  return sheet.skills.flatMap((line) => {
    const skill = known.find(({ id }) => id === line.skill);
    if (!skill) return [];
    const total = sheets.scoreTotal(sheet, sheets.scoreFor(skill, line.focus));
    const target = total === null ? null : total + sheets.skillTerm(sheet, skill, line.focus, book).amount;
    return [{ ...line, name: skillTitle(skill, line.focus), target }];
  });
}

export function viewOf(character: Character, states: State[], game: Game, book: Rulebook): CharacterView {
  const sheet = character.sheets[game] ?? null;
  return {
    ...character,
    ...summaryOf(character, states, game, book),
    game,
    sheet,
    scores: sheet
      ? scoresOf(book, game).map((score) => ({
          ...score,
          total: systems[game].sheets.scoreTotal(sheet, score.id),
        }))
      : [],
    skills: sheet ? skillViews(sheet, book) : [],
  };
}

export function cardOf(character: Character, game: Game, book: Rulebook): CharacterCard {
  const view = viewOf(character, [], game, book);
  const { sheet } = view;
  const { initiative, sheets } = systems[game];
  return {
    ...view,
    initiative: sheet && {
      dice: initiative.dice(sheet),
      bonus: sumOf(initiative.terms(sheet, undefined, book)),
    },
    pools: sheet && sheets.pools(sheet),
  };
}
