import { z } from 'zod';
import { sheetLists, type SheetList, type SheetPath } from '@shared/campaign/roster';
import { count, game, rowId, stableId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { gameNames, generalTrack } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import { sheet as anySheet, type Sheet } from '@shared/rules/sheets';
import { tracksOf, withHealthChange } from '@main/rules/health';
import { lookUp, skillsOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';
import { command, query, type Context } from '../operation';
import { validate } from '../validate';
import { currentWorld, worlds } from '../worlds/worlds';
import { characters, newSheet, saveSheet, sheetOf, statesOf } from './characters';
import { checkSheet, rulebookFor } from './check-sheet';
import { saveEditedSheet } from './health';
import { newLine } from './new-line';
import { viewOf } from './views';

// Each command names one value or one line, so that two fields saved at once cannot undo each other.

const onSheet = z.object({ id: rowId, game });
const onList = onSheet.extend({ list: z.enum(sheetLists) });
const sheetEdit = label('sheet edit', 'la modification de la fiche');

export function rewriteSheet(
  context: Context,
  input: z.infer<typeof onSheet>,
  change: (sheet: Sheet, book: Rulebook) => unknown,
): void {
  const { db, step } = context;
  const character = characters.get(db, input.id);
  const before = sheetOf(character, input.game);
  const book = rulebookFor(db, character.worldId);
  const after = validate(anySheet, change(before, book));
  checkSheet(after, book, before);
  step.subject = character.name;
  saveEditedSheet(context, character, systems[input.game].sheets.edited(before, after));
}

/** An undefined value is taken out. */
function withValue(holder: unknown, [key, ...rest]: SheetPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof holder !== 'object' || holder === null) refuse('row.missing');
  const changed = withValue((holder as Record<string, unknown>)[key], rest, value);
  if (Array.isArray(holder)) return holder.map((line: unknown, index) => (index === key ? changed : line));
  return Object.fromEntries(
    Object.entries({ ...holder, [key]: changed }).filter(([, kept]) => kept !== undefined),
  );
}

function withHealth(sheet: Sheet, book: Rulebook, trackId: string, current: number): Sheet {
  const track = lookUp(tracksOf(sheet, book), trackId);
  if (current > track.max) refuse('input.tooBig', { limit: track.max });
  return withHealthChange(sheet, track, current - track.current);
}

function linesOf(sheet: Partial<Record<SheetList, unknown[]>>, list: SheetList): unknown[] {
  return sheet[list] ?? refuse('input.invalid');
}

export const sheetOperations = {
  /** What the editor shows. With no game named, that of the character's world. */
  'sheet.get': query(onSheet.partial({ game: true }), ({ db }, input) => {
    const character = characters.find(db, 'id = ?', input.id);
    if (!character) return null;
    const home = character.worldId === null ? currentWorld(db) : worlds.get(db, character.worldId);
    const shown = input.game ?? home.game;
    const book = rulebookFor(db, character.worldId);
    const view = viewOf(character, statesOf(db, character.id), shown, book);
    const offered = view.sheet && systems[shown].sheets.offered(view.sheet);
    return { character: view, skills: skillsOf(book, shown), offered };
  }),

  'sheet.create': command(label('new sheet', 'la nouvelle fiche'), onSheet, ({ db, step }, input) => {
    const character = characters.get(db, input.id);
    if (character.sheets[input.game])
      refuse('sheet.exists', { name: character.name, game: gameNames[input.game] });
    step.subject = character.name;
    saveSheet(db, character, newSheet(input.game, character.kind, rulebookFor(db, character.worldId)));
  }),

  /** With no value, it goes back to its default. */
  'sheet.set': command(
    sheetEdit,
    onSheet.extend({
      path: z
        .array(z.union([stableId, count]))
        .min(1)
        .max(4),
      value: z.union([z.string(), z.number(), z.boolean(), z.null()]).optional(),
      /** With a new maximum of health: how much of it is left. Without, the wounds stay as they are. */
      current: count.optional(),
    }),
    (context, { path, value, current, ...input }) => {
      context.step.mergeKey = `sheet ${input.id} ${input.game} ${path.join()}`;
      rewriteSheet(context, input, (sheet, book) => {
        if (path[0] === 'game' || !Object.hasOwn(sheet, path[0] ?? '')) refuse('input.invalid');
        const changed = withValue(sheet, path, value);
        return current === undefined
          ? changed
          : withHealth(validate(anySheet, changed), book, generalTrack, current);
      });
    },
  ),

  /** A correction: unlike damage, it leaves nothing in the journal. */
  'sheet.setHealth': command(
    sheetEdit,
    onSheet.extend({ track: stableId, current: count }),
    (context, { track: trackId, current, ...input }) => {
      context.step.mergeKey = `sheet ${input.id} ${input.game} health ${trackId}`;
      rewriteSheet(context, input, (sheet, book) => withHealth(sheet, book, trackId, current));
    },
  ),

  /** `line` gives at least a name, or a skill's id. */
  'sheet.addLine': command(
    sheetEdit,
    onList.extend({ line: z.record(z.string(), z.unknown()) }),
    (context, { list, line, ...input }) => {
      rewriteSheet(context, input, (sheet) => ({
        ...sheet,
        [list]: [...linesOf(sheet, list), newLine(sheet.game, list, line)],
      }));
    },
  ),

  'sheet.removeLine': command(
    sheetEdit,
    onList.extend({ index: count }),
    (context, { list, index, ...input }) => {
      rewriteSheet(context, input, (sheet) => ({
        ...sheet,
        [list]: linesOf(sheet, list).toSpliced(index, 1),
      }));
    },
  ),
};
