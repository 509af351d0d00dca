import type { Character } from '@shared/campaign/characters';
import type { ImportedKind, SameName } from '@shared/files/imports';
import { label } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { games, type Game } from '@shared/rules/games';
import { sheet as sheetSchema, type Sheet, type Sheets } from '@shared/rules/sheets';
import { addRule } from '@main/campaign/house-rules/adopt';
import type { Context } from '@main/campaign/operation';
import { addPicture } from '@main/campaign/pictures/files';
import { characters, newSheet, states, statesOf } from '@main/campaign/roster/characters';
import { coloured } from '@main/campaign/roster/colours';
import { validate } from '@main/campaign/validate';
import { currentWorld } from '@main/campaign/worlds/worlds';
import { focusName } from '@main/rules/sigil/sheet';
import { systems } from '@main/rules/systems';
import type { Db } from '@main/storage/db';
import type { JobContext } from '../job';
import type { Destination } from './destination';
import { isRecord, type Draft, type LastingState, type SheetPatch } from './draft';
import type { ImportChoices, Reading } from './reading';

export const importLabel = label('import', 'l’import');

/** For each draft, the character who already has its name. Two “Guard” rows pair with two guards, in order. */
export function namesakesOf(db: Db, drafts: Draft[]): (number | undefined)[] {
  const keyOf = (name: string): string => fold(name).replace(/\s+/g, ' ');
  const all = db.all<{ id: number; name: string }>(
    "SELECT id, name FROM character WHERE kind <> 'extra' ORDER BY id DESC",
  );
  const byName = Map.groupBy(all, ({ name }) => keyOf(name));
  return drafts.map(({ profile }) => byName.get(keyOf(profile.name))?.pop()?.id);
}

function identityOf(item: unknown): string {
  const { name, skill = '', focus = '' } = item as { name?: string; skill?: string; focus?: string };
  return fold(name ?? `${skill} ${focusName(focus).en}`);
}

/** The file wins where it speaks. Skills, weapons and the like that it does not name are kept. */
function patched(sheet: Sheet, patch: SheetPatch): Sheet {
  const merged: SheetPatch = { ...sheet };
  for (const [key, value] of Object.entries(patch)) {
    const before = merged[key];
    if (Array.isArray(before) && Array.isArray(value)) {
      const given = value.map(identityOf);
      merged[key] = before.filter((item) => !given.includes(identityOf(item))).concat(value);
    } else {
      merged[key] = isRecord(before) && isRecord(value) ? { ...before, ...value } : value;
    }
  }
  return validate(sheetSchema, merged);
}

/** No score is made up. Only what a sheet cannot do without is filled in, as on a new one. */
function sheetFrom(game: Game, kind: ImportedKind, patch: SheetPatch): Sheet {
  const scores = (patch.scores ?? {}) as Sheet['scores'];
  return validate(sheetSchema, { game, ...systems[game].sheets.essentials(scores, kind), ...patch });
}

function sheetsOf(draft: Draft, kind: ImportedKind, held: Sheets): Sheets {
  const changed = games.flatMap((game) => {
    const [sheet, patch] = [held[game], draft.sheets[game]];
    return patch ? [[game, sheet ? patched(sheet, patch) : sheetFrom(game, kind, patch)]] : [];
  });
  return { ...held, ...(Object.fromEntries(changed) as Sheets) };
}

/** The character that a draft makes on its own. With nothing for a sheet, they get a new one. */
export function newCharacter(
  draft: Draft,
  game: Game,
  into: Destination,
  usualKind: ImportedKind,
): Draft['profile'] & Pick<Character, 'kind' | 'sheets'> {
  const { name, kind = usualKind, ...rest } = draft.profile;
  const sheets = sheetsOf(draft, kind, {});
  const any = Object.keys(sheets).length > 0;
  return { name, kind, ...rest, sheets: any ? sheets : { [game]: newSheet(game, kind, into.book) } };
}

/** The GM's private texts are added to, never overwritten. */
function added(held: string, given: string | undefined): string {
  if (given === undefined || held.includes(given)) return held;
  return given.includes(held) ? given : `${held}\n\n${given}`;
}

/** What an update makes of the character who has the draft's name. */
export function updatedCharacter(draft: Draft, held: Character): Character {
  const { states: lasting, ...profile } = draft.profile;
  return {
    ...held,
    ...profile,
    // “eloi” finds Éloi, but is no better way to write him.
    name: held.name,
    sheets: sheetsOf(draft, profile.kind ?? (held.kind === 'player' ? 'player' : 'npc'), held.sheets),
    notes: added(held.notes, profile.notes),
    secrets: added(held.secrets, profile.secrets),
    tags: [...new Set([...held.tags, ...(profile.tags ?? [])])],
  };
}

function giveStates(db: Db, characterId: number, given: LastingState[]): void {
  const held = given.length > 0 ? statesOf(db, characterId).map(({ name }) => fold(name.en)) : [];
  for (const { persistent, ...state } of given.filter(({ name }) => !held.includes(fold(name.en)))) {
    states.insert(db, { ...state, characterId, duration: { until: persistent ? 'persistent' : 'removed' } });
  }
}

export function fateOf(namesake: number | undefined, sameName: SameName): SameName {
  return namesake === undefined ? 'add' : sameName;
}

/** Before `settle`, one at a time: a large file's portraits would not fit in one command. */
export async function storePortraits(
  { db, commit }: Pick<JobContext, 'db' | 'commit'>,
  { drafts, portraits }: Reading,
  sameName: SameName,
): Promise<void> {
  if (!portraits) return;
  const namesakes = namesakesOf(db, drafts);
  const taken = drafts.filter((_, index) => fateOf(namesakes[index], sameName) !== 'skip');
  const byRow = new Map(taken.map((draft) => [draft.row, draft]));
  for await (const [row, base64] of portraits()) {
    const draft = byRow.get(row);
    if (draft) draft.storedPortrait = commit(null, (context) => addPicture(context, base64));
  }
}

/** Writes what was read, and counts what became of the rows. */
export function settle(
  context: Context,
  { drafts, game }: Reading,
  into: Destination,
  choices: ImportChoices,
): Record<SameName, number> {
  const { db } = context;
  for (const { list, name } of into.learned) addRule(db, list, name, 'sum');
  const here = currentWorld(db).id;
  const namesakes = namesakesOf(db, drafts);
  const counts = { add: 0, update: 0, skip: 0 };
  for (const [index, draft] of drafts.entries()) {
    const namesake = namesakes[index];
    const fate = fateOf(namesake, choices.sameName);
    counts[fate]++;
    if (fate === 'skip') continue;
    const portrait = draft.portrait ? addPicture(context, draft.portrait) : draft.storedPortrait;
    const { states: lasting = [], ...profile } = draft.profile;
    let saved: Character;
    if (fate === 'update' && namesake !== undefined) {
      const { id, ...updated } = updatedCharacter(draft, characters.get(db, namesake));
      saved = characters.update(db, id, { ...updated, portrait });
    } else {
      const { kind, sheets } = newCharacter(draft, game, into, choices.kind);
      const player = kind === 'player';
      saved = characters.insert(db, {
        worldId: player ? null : here,
        realDice: player,
        ...profile,
        kind,
        sheets,
        portrait,
      });
    }
    giveStates(db, coloured(db, saved).id, lasting);
  }
  return counts;
}
