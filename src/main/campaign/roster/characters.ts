import type { Character, CharacterKind, State } from '@shared/campaign/characters';
import { refuse } from '@shared/problems';
import { gameNames, type Game } from '@shared/rules/games';
import type { HouseRules } from '@shared/rules/house-rules';
import { completeSheets, type Sheet, type Sheets } from '@shared/rules/sheets';
import type { Actor } from '@main/rules/modifiers';
import { systems } from '@main/rules/systems';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { table } from '@main/storage/table';
import { noteHealing, woundsOn } from './healing';

export const characters = table<Character>('character', {
  json: ['sheets', 'tags'],
  flags: ['realDice', 'pinned', 'dead', 'archived'],
  complete: ({ sheets }) => completeSheets(sheets),
});

export const states = table<State>('state', { json: ['name', 'duration'], flags: ['secret'] });

export function statesOf(db: Db, characterId: number): State[] {
  return states.where(db, 'characterId = ? ORDER BY id', characterId);
}

/** For those on the Table, who are read after every command. */
export const withStates = remembered((db, id: number): { character: Character; states: State[] } => ({
  character: characters.get(db, id),
  states: statesOf(db, id),
}));

export function theParty(db: Db): Character[] {
  return characters.where(db, "kind = 'player' AND NOT archived AND NOT dead ORDER BY id");
}

export function newSheet(game: Game, kind: CharacterKind, rules: HouseRules): Sheet {
  return systems[game].sheets.create(kind, rules);
}

export function sheetOf<G extends Game>({ name, sheets }: Character, game: G): NonNullable<Sheets[G]> {
  return sheets[game] ?? refuse('sheet.none', { name, game: gameNames[game] });
}

/** For a change that heals nobody, as when a blow is taken back. Anything else goes through `saveSheet`. */
export function writeSheet(db: Db, character: Character, sheet: Sheet): Character {
  return characters.update(db, character.id, { sheets: { ...character.sheets, [sheet.game]: sheet } });
}

export function saveSheet(db: Db, character: Character, sheet: Sheet): Character {
  if (woundsOn(sheet) < woundsOn(character.sheets[sheet.game])) noteHealing(db, character.id, sheet);
  return writeSheet(db, character, sheet);
}

export function actorOf<G extends Game>(
  db: Db,
  character: Character,
  game: G,
): Actor<NonNullable<Sheets[G]>> {
  return { name: character.name, sheet: sheetOf(character, game), states: statesOf(db, character.id) };
}
