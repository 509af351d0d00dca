import type { Character, Track } from '@shared/campaign/characters';
import { healthTurned } from '@shared/messages/remarks';
import { generalTrack, type Game } from '@shared/rules/games';
import type { HouseRules } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import { isDown, rested, tracksOf, withHealthChange } from '@main/rules/health';
import { lookUp } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { recordIfPlaying } from '../sessions/record';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { saveSheet, sheetOf, theParty, writeSheet } from './characters';
import { noteExcess, noteHealing } from './healing';

interface HealthChange {
  track: Track;
  turned: 'down' | 'up' | null;
}

/** Writes nothing in the journal. */
export function applyHealthChange(
  db: Db,
  character: Character,
  game: Game,
  rules: HouseRules,
  change: number,
  trackId = generalTrack,
): HealthChange {
  const sheet = sheetOf(character, game);
  const before = lookUp(tracksOf(sheet, rules), trackId);
  const changed = withHealthChange(sheet, before, change);
  const track = lookUp(tracksOf(changed, rules), trackId);
  saveSheet(db, character, changed);
  const excess = track.current - before.current - change;
  if (trackId === generalTrack && excess > 0) noteExcess(db, character.id, game, excess);
  const turned = trackId === generalTrack && (before.current === 0) !== (track.current === 0);
  return { track, turned: turned ? (change < 0 ? 'down' : 'up') : null };
}

/** Negative for damage. */
export function changeHealth(context: Context, character: Character, change: number, trackId?: string): void {
  const { db } = context;
  if (change === 0) return;
  const result = applyHealthChange(db, character, currentWorld(db).game, rulebookOf(db), change, trackId);
  recordIfPlaying(
    context,
    {
      about: 'roster',
      kind: 'health',
      who: character.name,
      change,
      player: character.kind === 'player',
      ...result,
    },
    { subjects: [character.id] },
  );
}

/** Wounds stay when a track is resized, so an edit may down or revive them: the GM is told. */
export function saveEditedSheet({ db, remarks }: Context, character: Character, sheet: Sheet): Character {
  const rules = rulebookOf(db);
  const before = character.sheets[sheet.game];
  const down = isDown(sheet, rules);
  if (before && !character.dead && isDown(before, rules) !== down)
    remarks.push(healthTurned([character.name], down));
  return saveSheet(db, character, sheet);
}

/** `until` is the world's time when they wake, if it is counted. */
export function restParty(context: Context, until?: number): void {
  const { db } = context;
  const { game } = currentWorld(db);
  const rules = rulebookOf(db);
  const party = theParty(db);
  for (const character of party) {
    const sheet = character.sheets[game];
    if (!sheet) continue;
    // Even unhurt: the night would have healed a blow that is only ruled on later.
    const healed = rested(sheet, rules);
    noteHealing(db, character.id, healed);
    writeSheet(db, character, healed);
  }
  const facts = { about: 'roster', kind: 'rest', who: party.map(({ name }) => name), until } as const;
  recordIfPlaying(context, facts, { subjects: party.map(({ id }) => id) });
}
