import type { z } from 'zod';
import type { RowProblem } from '@shared/files/imports';
import { attempt, refuse, type Problem } from '@shared/problems';
import { games, type Game } from '@shared/rules/games';
import { sigilSheet, sumSheet } from '@shared/rules/sheets';
import { validate } from '@main/campaign/validate';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import type { Destination } from '../destination';
import { causeOf, isRecord, profile, withWorldId, type Draft, type Profile, type SheetPatch } from '../draft';

const sheetShapes: Record<Game, Record<string, z.ZodType | undefined>> = {
  sigil: sigilSheet.shape,
  sum: sumSheet.shape,
};

/** One character being read. Whatever cannot go where it was meant to goes in their notes, with a problem. */
export class Row {
  readonly number: number;
  readonly into: Destination;
  game: Game;
  /** Whether a Sum skill that the campaign lacks is added to it. */
  addSkills = false;
  readonly problems: RowProblem[] = [];
  readonly profile: Partial<Profile> = {};
  readonly sheets: Draft['sheets'] = {};
  portrait: string | undefined;
  readonly #kept: string[] = [];
  #column = '';

  constructor(number: number, game: Game, into: Destination) {
    this.number = number;
    this.game = game;
    this.into = into;
  }

  /** Reads one cell. */
  within(column: string, text: string, read: () => void): void {
    this.#column = column;
    this.attempt(text, read);
  }

  /** Reads one part of the current cell. */
  attempt(text: string, read: () => void): void {
    const result = attempt(read);
    if (result.ok) return;
    const { code } = result.problem;
    this.report(
      code.startsWith('import.') && code !== 'import.badJson'
        ? result.problem
        : { code: 'import.badCell', details: causeOf(result.problem) },
    );
    this.keep(text);
  }

  report(problem: Problem): void {
    this.problems.push({ row: this.number, column: this.#column || null, problem });
  }

  keep(text: string, heading = this.#column): void {
    this.#kept.push(`${heading}${this.into.lang === 'fr' ? '\u00a0' : ''}: ${text}`);
  }

  set(key: keyof Profile, value: unknown): void {
    Object.assign(this.profile, { [key]: validate(profile.shape[key], value) });
  }

  /** Lists and records add to what earlier cells gave. */
  put(key: string, value: unknown, game = this.game): void {
    const schema = sheetShapes[game][key] ?? refuse('import.otherGame', { value: this.#column });
    const sheet: SheetPatch = (this.sheets[game] ??= {});
    const before = sheet[key];
    const given = validate(schema, Array.isArray(value) ? this.localised(value) : value);
    if (Array.isArray(before)) sheet[key] = validate(schema, before.concat(given));
    else sheet[key] = isRecord(before) && isRecord(given) ? { ...before, ...given } : given;
  }

  /** Takes the sheets of our own JSON. A field that is not valid does not cost the others. */
  putSheets(sheets: unknown): void {
    if (!isRecord(sheets)) refuse('input.invalid');
    for (const game of games) {
      const sheet = sheets[game];
      if (!isRecord(sheet)) continue;
      this.sheets[game] ??= {};
      for (const [key, value] of Object.entries(sheet)) {
        const known = Object.hasOwn(sheetShapes[game], key);
        this.within(key, JSON.stringify(value), () =>
          known ? this.put(key, value, game) : refuse('import.otherGame', { value: key }),
        );
      }
    }
  }

  localised(value: unknown): unknown {
    return withWorldId(value, this.into, (world) => {
      this.report({ code: 'import.unknownWorld', details: { value: world } });
      this.keep(world);
    });
  }

  /** Ids come from JSON as they are, and may be those of another campaign's house rules. */
  #reportUnknownRules(game: Game, sheet: SheetPatch): void {
    const known = [...scoresOf(this.into.book, game), ...skillsOf(this.into.book, game)].map(({ id }) => id);
    const skills = (sheet.skills ?? []) as { skill: string }[];
    for (const value of [...Object.keys(sheet.scores ?? {}), ...skills.map(({ skill }) => skill)]) {
      if (!known.includes(value) && !this.into.worldSkillIds.includes(value))
        this.report({ code: 'import.unknownRule', details: { value } });
    }
  }

  /** Null for a row that is left out. */
  finish(): Draft | null {
    this.#column = '';
    const { name, notes } = this.profile;
    if (!name) {
      this.report({ code: 'import.noName' });
      return null;
    }
    for (const game of games) this.#reportUnknownRules(game, this.sheets[game] ?? {});
    // Sorted, so that the order of the columns does not matter.
    const kept = [...new Set(this.#kept)].sort().join('\n');
    const noted = attempt(() => {
      if (kept) this.set('notes', notes ? `${notes}\n\n${kept}` : kept);
    });
    if (!noted.ok)
      this.report({ code: 'import.badCharacter', details: causeOf({ ...noted.problem, field: 'notes' }) });
    return noted.ok
      ? { row: this.number, profile: { ...this.profile, name }, sheets: this.sheets, portrait: this.portrait }
      : null;
  }
}
