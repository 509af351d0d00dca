import type { ImportedKind } from '@shared/files/imports';
import type { Label } from '@shared/language/lang';
import type { Game } from '@shared/rules/games';
import { skillTitle } from '@main/rules/build-test';
import { tracksOf } from '@main/rules/health';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import type { Destination } from './destination';
import type { Draft } from './draft';
import { newCharacter } from './settle';

/** Enough of a character to see that their row was understood. */
interface Glimpse {
  row: number;
  name: string;
  role: string;
  figures: { name: Label; value: string }[];
}

export function glimpseOf(draft: Draft, game: Game, into: Destination, kind: ImportedKind): Glimpse {
  const { name, role = '', sheets } = newCharacter(draft, game, into, kind);
  const sheet = sheets[game] ?? Object.values(sheets)[0];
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
