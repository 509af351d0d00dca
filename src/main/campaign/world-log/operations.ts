import { z } from 'zod';
import { itemText } from '@shared/campaign/belongings';
import type { Session } from '@shared/campaign/sessions';
import type { Stay, World } from '@shared/campaign/worlds';
import { name, noInput, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { dayOf, daysBetween } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { partyItems } from '../belongings/holdings';
import { leftGear } from '../hop/lines';
import { gainsOf } from '../ledger/ledger';
import { command, query, type QueryContext } from '../operation';
import { characters, newSheet } from '../roster/characters';
import { entries } from '../sessions/entries';
import { openLooseEnds } from '../stays/loose-ends';
import { earliestFirst, eveningsOf } from '../stays/sessions';
import { residentsOf, travellersOf, type Face } from '../stays/travellers';
import { tasksOfStay } from '../tasks/views';
import { timeIn } from '../world-time/clock';
import { rulebookOf } from '../worlds/campaign';
import { allStays, worlds } from '../worlds/worlds';
import { fightsOfStay, placeOfTask } from './links';

/** A stay as the timeline tells it. */
interface Chapter extends Omit<Stay, 'carriedSkills'> {
  /** Its place among all the stays, and among those in its world, from 1. */
  number: number;
  visit: number;
  /** So far, for the current stay. */
  days: number;
  world: Omit<World, 'skills' | 'secrets'>;
  sessionCount: number;
  travellers: Face[];
}

/** All the stays, and all the sessions played in them. */
interface Journey {
  route: Stay[];
  evenings: ReturnType<typeof eveningsOf>;
}

function journeyOf(db: Db): Journey {
  return { route: allStays(db), evenings: eveningsOf(db) };
}

function sessionsIn({ evenings }: Journey, stay: Stay): number[] {
  return evenings.filter(({ stayIds }) => stayIds.includes(stay.id)).map(({ id }) => id);
}

function chapterOf({ db, now }: QueryContext, stay: Stay, journey: Journey): Chapter {
  const { route } = journey;
  const { carriedSkills, ...told } = stay;
  const { skills, secrets, ...world } = worlds.get(db, stay.worldId);
  const soFar = route.slice(0, route.indexOf(stay) + 1);
  return {
    ...told,
    number: soFar.length,
    visit: soFar.filter(({ worldId }) => worldId === world.id).length,
    days: Math.max(0, daysBetween(stay.firstDay, stay.lastDay ?? dayOf(now))) + 1,
    world,
    sessionCount: sessionsIn(journey, stay).length,
    travellers: travellersOf(db, stay),
  };
}

/** In the order in which the journal first names them in front of the players. */
function npcsMet(db: Db, stayId: number): Face[] {
  return db.all<Face>(
    `SELECT character.id, kind, name, portrait, colour, role FROM entry
     CROSS JOIN entry_subject ON entryId = entry.id CROSS JOIN character ON character.id = characterId
     WHERE stayId = ? AND NOT secret AND kind = 'npc' GROUP BY character.id ORDER BY min(entry.id)`,
    stayId,
  );
}

const byId = z.object({ id: rowId });

export const worldLogOperations = {
  'world.timeline': query(noInput, (context) => {
    const journey = journeyOf(context.db);
    return {
      today: dayOf(context.now),
      stays: journey.route.map((stay) => chapterOf(context, stay, journey)),
      sessions: journey.evenings,
    };
  }),

  /** Whoever can be named as a traveller of a past stay. */
  'world.travellers': query(noInput, ({ db }) =>
    db.all<Face>(
      `SELECT id, kind, name, portrait, colour, role FROM character
       WHERE kind = 'player' OR (kind = 'npc' AND (worldId IS NULL OR id IN (SELECT characterId FROM stay_traveller)))
       ORDER BY kind <> 'player', id`,
    ),
  ),

  'world.get': query(byId, (context, { id }) => {
    const { db } = context;
    const world = worlds.find(db, 'id = ?', id);
    if (!world) return null;
    const journey = journeyOf(db);
    const owners = db.all<{ id: number; name: string }>(
      'SELECT id, name FROM character WHERE id IN (SELECT characterId FROM left_gear WHERE worldId = ?)',
      id,
    );
    return {
      ...world,
      stays: journey.route
        .filter(({ worldId }) => worldId === id)
        .map((stay) => chapterOf(context, stay, journey)),
      residents: residentsOf(db, id),
      looseEnds: openLooseEnds(db, id),
      gear: leftGear.where(db, 'worldId = ? ORDER BY id', id).map((left) => ({
        id: left.id,
        name: itemText(left.list, left.item),
        owner: owners.find((owner) => owner.id === left.characterId)?.name,
      })),
      partyGear: partyItems
        .where(db, 'leftIn = ? ORDER BY id', id)
        .map(({ list, item }) => itemText(list, item)),
      /** Null if it was never counted. */
      time: timeIn(db, id),
    };
  }),

  /** With a sheet for that world's game, which may not be the one being played. */
  'world.addNpc': command(
    label('new character', 'le nouveau personnage'),
    z.object({ worldId: rowId, name }),
    ({ db, step }, input) => {
      const { game } = worlds.get(db, input.worldId);
      step.subject = input.name;
      return characters.insert(db, {
        ...input,
        kind: 'npc',
        sheets: { [game]: newSheet(game, 'npc', rulebookOf(db)) },
      });
    },
  ),

  'stay.get': query(byId, (context, { id }) => {
    const { db } = context;
    const journey = journeyOf(db);
    const { route } = journey;
    const stay = route.find((each) => each.id === id);
    if (!stay) return null;
    const chapter = chapterOf(context, stay, journey);
    const [previous, next] = [route[chapter.number - 2], route[chapter.number]].map(
      (other) => other && { id: other.id, name: worlds.get(db, other.worldId).name },
    );
    return {
      ...chapter,
      previous: previous ?? null,
      next: next ?? null,
      sessions: db.all<Pick<Session, 'id' | 'number' | 'title' | 'day' | 'recap'>>(
        `SELECT id, number, title, day, recap FROM session
         WHERE id IN (SELECT value FROM json_each(?)) ORDER BY ${earliestFirst}`,
        JSON.stringify(sessionsIn(journey, stay)),
      ),
      moments: entries.where(
        db,
        `stayId = ? AND starred AND NOT struck
         ORDER BY (SELECT day FROM session WHERE id = sessionId), id LIMIT 200`,
        id,
      ),
      met: npcsMet(db, id).filter((npc) => !chapter.travellers.some((traveller) => traveller.id === npc.id)),
      fights: fightsOfStay(db, id),
      tasks: tasksOfStay(db, id).map((task) => ({ ...task, journal: placeOfTask(db, task.id, id) })),
      gains: gainsOf(db, 'stayId', id),
    };
  }),
};
