import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import { fates, type Fate } from '@shared/campaign/worlds';
import { rowId } from '@shared/inputs';
import { inField, refuse } from '@shared/problems';
import { dayOf, daysBetween } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import type { QueryContext } from '../operation';
import { characters } from '../roster/characters';
import { openSession } from '../sessions/sessions';
import { rulebookOf } from '../worlds/campaign';
import { currentStay, currentWorld, worlds } from '../worlds/worlds';
import { arrivalLines, departureLines, partyLines, type Crossing, type Line } from './lines';

/** Only what the GM changed: whoever and whatever is not named follows the rules. */
export const changes = z.object({
  travel: z
    .array(z.object({ characterId: rowId, travels: z.boolean() }))
    .max(1000)
    .default([]),
  /** By the key of the line. */
  fates: z.record(z.string(), z.enum(fates)).default({}),
});

type DecidedLine = Line & { fate: Fate };

export interface Passage {
  character: Character;
  travels: boolean;
  departure: DecidedLine[];
  arrival: DecidedLine[];
}

export function crossingTo(db: Db, to: Crossing['to']): Crossing {
  const from = currentWorld(db);
  if (to.id === from.id) inField('name', () => refuse('hop.sameWorld', { name: from.name }));
  const ownSkills = worlds.where(db, 'true ORDER BY id').flatMap(({ skills }) => skills);
  return { db, book: rulebookOf(db), stay: currentStay(db), from, to, ownSkills };
}

function deciding(given: z.infer<typeof changes>, owner: number | 'party'): (line: Line) => DecidedLine {
  return (line) => {
    const key = `${owner} ${line.key}`;
    return { ...line, key, fate: line.fates.find((fate) => fate === given.fates[key]) ?? line.fates[0] };
  };
}

export function partyPassage(
  crossing: Crossing,
  given: z.infer<typeof changes>,
): Pick<Passage, 'departure' | 'arrival'> {
  const { departure, arrival } = partyLines(crossing);
  const decide = deciding(given, 'party');
  return { departure: departure.map(decide), arrival: arrival.map(decide) };
}

/** Everyone who travels by default, and the world's NPCs whom the GM has named. */
export function passagesOf(crossing: Crossing, given: z.infer<typeof changes>): Passage[] {
  const choices = new Map(given.travel.map(({ characterId, travels }) => [characterId, travels]));
  const concerned = characters.where(
    crossing.db,
    `NOT archived AND kind IN ('player', 'npc') AND (worldId IS NULL OR (worldId = ? AND (
       (kind = 'player' AND NOT dead) OR id IN (SELECT value FROM json_each(?))
     ))) ORDER BY kind <> 'player', id`,
    crossing.from.id,
    JSON.stringify([...choices.keys()]),
  );
  return concerned.map((character) => {
    const travels = choices.get(character.id) ?? !character.dead;
    const decide = deciding(given, character.id);
    return {
      character,
      travels,
      departure: travels ? departureLines(crossing, character).map(decide) : [],
      arrival: travels ? arrivalLines(crossing, character).map(decide) : [],
    };
  });
}

/** An evening that runs past midnight keeps its date, and so does a hop made in it. */
export function dayOfHop({ db, now }: QueryContext): string {
  const today = dayOf(now);
  const evening = openSession(db)?.day;
  const day = evening && daysBetween(evening, today) === 1 && now.getHours() < 6 ? evening : today;
  const { firstDay } = currentStay(db);
  return day < firstDay ? firstDay : day;
}
