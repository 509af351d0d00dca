import type { Character } from '@shared/campaign/characters';
import type { SameName } from '@shared/files/imports';
import type { Label } from '@shared/language/lang';
import { games, type Game } from '@shared/rules/games';
import { characters } from '@main/campaign/roster/characters';
import { skillTitle } from '@main/rules/build-test';
import { tracksOf } from '@main/rules/health';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import type { Destination } from './destination';
import type { Draft } from './draft';
import type { ImportChoices, Reading } from './reading';
import { fateOf, namesakesOf, newCharacter, updatedCharacter } from './settle';

/** Enough of a character to see that their row was understood. */
interface Glimpse {
  row: number;
  name: string;
  role: string;
  fate: SameName;
  figures: { name: Label; value: string }[];
}

function glimpseOf(
  draft: Draft,
  { name, role = '', sheets }: Pick<Character, 'name' | 'sheets'> & { role?: string },
  game: Game,
  into: Destination,
): Omit<Glimpse, 'fate'> {
  // Of two sheets, one that the row speaks of.
  const shown = [game, ...games].find((each) => draft.sheets[each]) ?? game;
  const sheet = sheets[shown] ?? Object.values(sheets)[0];
  if (!sheet) return { row: draft.row, name, role, figures: [] };
  const scores = scoresOf(into.book, sheet.game).flatMap(({ id, name: long, short }) =>
    id in sheet.scores ? [{ name: short ?? long, value: String(sheet.scores[id]) }] : [],
  );
  const health = tracksOf(sheet, into.book)
    .slice(0, 1)
    .map(({ name: track, current, max }) => ({
      name: track,
      value: current < max ? `${current}/${max}` : String(max),
    }));
  const known = skillsOf(into.book, sheet.game);
  const skills = sheet.skills.flatMap(({ skill, focus, level }) =>
    known
      .filter(({ id }) => id === skill)
      .map((found) => ({ name: skillTitle(found, focus), value: String(level) })),
  );
  return { row: draft.row, name, role, figures: [...scores, ...health, ...skills] };
}

/** The characters as the import would write them. Ask before it runs: it changes who has which name. */
export function glimpsesOf(
  db: Db | undefined,
  { drafts, game }: Pick<Reading, 'drafts' | 'game'>,
  into: Destination,
  { kind, sameName }: ImportChoices,
): Glimpse[] {
  const namesakes = db ? namesakesOf(db, drafts) : [];
  return drafts.map((draft, index) => {
    const namesake = namesakes[index];
    const fate = fateOf(namesake, sameName);
    const character =
      db && namesake !== undefined && fate === 'update'
        ? updatedCharacter(draft, characters.get(db, namesake))
        : newCharacter(draft, game, into, kind);
    return { ...glimpseOf(draft, character, game, into), fate };
  });
}
