import { z } from 'zod';
import { count, name, shortText, stableId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { nameKey } from '@shared/markdown/references';
import { refuse } from '@shared/problems';
import type { Score, Skill } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import { systems } from '@main/rules/systems';
import { newSheet, saveSheet } from '../roster/characters';
import { newLine } from '../roster/new-line';
import { changeProfile } from '../roster/profile';
import { rewriteSheet } from '../roster/sheet-operations';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { claimName } from './names';
import { seatCommand, type Viewer } from './seat';
import { sheetTexts } from './sheet';

const text = z.string().max(4000);
const list = z.enum(['talents', 'weapons', 'armour', 'powers', 'gear']);

/** One value or one line at a time, so that the GM can edit the same sheet meanwhile. */
const sheetChange = z.discriminatedUnion('what', [
  z.object({ what: z.literal('score'), score: stableId, value: z.int().min(0).max(999) }),
  /** With no level, it is struck off. */
  z.object({
    what: z.literal('skill'),
    skill: stableId,
    focus: shortText.default(''),
    level: z.int().min(0).max(5).nullable(),
  }),
  z.object({ what: z.literal('text'), field: z.enum(sheetTexts), text }),
  /** As on paper, a figure may follow the name. A talent names its score and its bonus. */
  z.object({
    what: z.literal('add'),
    list,
    name,
    score: stableId.optional(),
    bonus: z.int().min(-99).max(99).optional(),
  }),
  z.object({ what: z.literal('remove'), list, index: count, name }),
]);
export type SheetChange = z.input<typeof sheetChange>;

function changed(sheet: Sheet, book: Rulebook, change: z.infer<typeof sheetChange>): object {
  const lists: Partial<Record<z.infer<typeof list>, { name: string }[]>> = sheet;
  switch (change.what) {
    case 'score':
      return { ...sheet, scores: { ...sheet.scores, [change.score]: change.value } };
    case 'skill': {
      const { skill, focus, level } = change;
      if (book.worldSkills.some(({ id }) => id === skill)) refuse('operation.forbidden');
      const place = sheet.skills.findIndex((line) => line.skill === skill && line.focus === focus);
      const lines = level === null ? [] : [{ skill, focus, level }];
      return {
        ...sheet,
        skills: place < 0 ? [...sheet.skills, ...lines] : sheet.skills.toSpliced(place, 1, ...lines),
      };
    }
    case 'text':
      return change.field in sheet ? { ...sheet, [change.field]: change.text } : refuse('input.invalid');
    case 'add': {
      const { what, list, ...line } = change;
      return {
        ...sheet,
        [list]: [...(lists[list] ?? refuse('input.invalid')), newLine(sheet.game, list, line)],
      };
    }
    case 'remove': {
      const lines = lists[change.list];
      if (lines?.[change.index]?.name !== change.name) refuse('seat.late');
      return { ...sheet, [change.list]: lines.toSpliced(change.index, 1) };
    }
  }
}

export interface Making {
  /** As they are written, without talents. */
  scores: (Score & { value: number | null })[];
  /** Those that they may take. A world's own are bought with dream points. */
  skills: Skill[];
  hasTalents: boolean;
  /** How many lines of their gear are on this sheet. The rest was kept from the other game. */
  gearLines: number;
  describe: string;
  edit: string;
}

/** Null unless the GM lets them write their own sheet. */
export function makingOf({ db, character, allowed, offer }: Viewer): Making | null {
  if (!allowed.editing) return null;
  const { game } = currentWorld(db);
  const book = rulebookOf(db);
  const sheet = character.sheets[game] ?? newSheet(game, 'player', book);
  const { scores, skills } = systems[game].lists(book);
  return {
    scores: scores.map((score) => ({ ...score, value: sheet.scores[score.id] ?? null })),
    skills,
    hasTalents: 'talents' in sheet,
    gearLines: sheet.gear.length,
    describe: offer('seat.describe'),
    edit: offer('seat.editSheet'),
  };
}

const sheetEdit = label('sheet edit', 'la modification de la fiche');

export const makingOperations = {
  'seat.describe': seatCommand(
    sheetEdit,
    z.object({ profile: z.object({ name, role: shortText, description: text }).partial() }),
    (context, character, { profile }) => {
      if (profile.name !== undefined && nameKey(profile.name) !== nameKey(character.name))
        claimName(context.db, profile.name);
      changeProfile(context, character, profile);
      context.step.mergeKey = `making ${character.id}`;
    },
  ),

  'seat.editSheet': seatCommand(
    sheetEdit,
    z.object({ change: sheetChange }),
    (context, character, { change }) => {
      const { db, step } = context;
      const { game } = currentWorld(db);
      // After a hop into the other game.
      if (!character.sheets[game]) saveSheet(db, character, newSheet(game, 'player', rulebookOf(db)));
      rewriteSheet(context, { id: character.id, game }, (sheet, book) => changed(sheet, book, change));
      step.mergeKey = `making ${character.id}`;
    },
  ),
};
