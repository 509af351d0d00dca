import { attempt, inField, Refusal, refuse, type Problem } from '@shared/problems';
import type { Rulebook } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import { lookUp, scoresOf, skillsOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';
import type { Db } from '@main/storage/db';
import { rulebookOf } from '../worlds/campaign';
import { currentStay, worlds } from '../worlds/worlds';

/** An NPC who is being prepared for another world may have that world's skills. */
export function rulebookFor(db: Db, worldId: number | null): Rulebook {
  const book = rulebookOf(db);
  if (worldId === null || worldId === currentStay(db).worldId) return book;
  return { ...book, worldSkills: worlds.get(db, worldId).skills };
}

function faultsOf(sheet: Sheet, book: Rulebook): Problem[] {
  const scores = scoresOf(book, sheet.game);
  const skills = skillsOf(book, sheet.game);
  const faults: Problem[] = [];
  const check = (field: string, run: () => unknown): void => {
    const result = attempt(() => inField(`sheet.${field}`, run));
    if (!result.ok) faults.push(result.problem);
  };

  for (const id of Object.keys(sheet.scores)) check('scores', () => lookUp(scores, id));
  sheet.skills.forEach((line, index) => {
    check(`skills.${index}.skill`, () => {
      const skill = lookUp(skills, line.skill);
      if (line.focus && !skill.focused) refuse('sheet.noFocuses', { skill: skill.name });
    });
  });
  for (const [field, run] of systems[sheet.game].sheets.checks(sheet, book)) check(field, run);
  return faults;
}

function causeOf({ code, details }: Problem): string {
  return JSON.stringify([code, details]);
}

/**
 * Refuses what the rulebook does not know. What was already wrong `before`, as when a house skill has
 * been removed since, stops no other edit.
 */
export function checkSheet(sheet: Sheet, book: Rulebook, before?: Sheet): void {
  const old = new Set(before ? faultsOf(before, book).map(causeOf) : []);
  const fault = faultsOf(sheet, book).find((problem) => !old.has(causeOf(problem)));
  if (fault) throw new Refusal(fault);
}
