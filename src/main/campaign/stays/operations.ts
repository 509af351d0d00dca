import { z } from 'zod';
import type { Stay, World } from '@shared/campaign/worlds';
import { day, game, longText, name, noInput, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { inField, refuse } from '@shared/problems';
import { dayOf, overlap, plannedEndOf, usualStartOf } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { command, query, type QueryContext } from '../operation';
import { allStays, createWorld, currentStay, currentWorld, stays, worlds } from '../worlds/worlds';
import { handOver, moveToWorld, neighboursOf } from './corrections';
import { refileSessions } from './sessions';
import { stampPassports, travellersOf } from './travellers';

/** A world that exists, or else one to make. */
export const destination = z.object({
  worldId: rowId.optional(),
  name: name.optional(),
  game: game.optional(),
});

export function worldFor(db: Db, to: z.infer<typeof destination>): World {
  if (to.worldId) return worlds.get(db, to.worldId);
  const named = to.name ?? inField('name', () => refuse('input.required'));
  return createWorld(db, { name: named, game: to.game ?? currentWorld(db).game });
}

// A year typed with two digits is read as the first century, and would stretch the timeline over twenty.
export const stayDay = day.refine((given) => given >= '1970' && given < '2200', { error: 'stay.year' });

/** Of a stay as it has just been written: a refusal rolls it back. */
function checkDates({ db, now }: QueryContext, stay: Stay): void {
  const { firstDay, lastDay, plannedEnd } = stay;
  const end = lastDay ?? plannedEnd;
  if (end !== null && end < firstDay) refuse('stay.backwards');
  const other = allStays(db).find((each) => each.id !== stay.id && overlap(each, stay));
  if (other) {
    refuse('stay.overlap', {
      world: worlds.get(db, other.worldId).name,
      firstDay: other.firstDay,
      lastDay: other.lastDay,
    });
  }
  if (firstDay > dayOf(now)) refuse('stay.future');
}

function redate(
  db: Db,
  before: Stay,
  dates: Partial<Pick<Stay, 'firstDay' | 'lastDay' | 'plannedEnd'>>,
): Stay {
  // A planned end that the GM never chose follows the first day.
  const follows = dates.plannedEnd === undefined && before.plannedEnd === plannedEndOf(before.firstDay);
  const plannedEnd = follows ? plannedEndOf(dates.firstDay ?? before.firstDay) : dates.plannedEnd;
  return stays.update(db, before.id, { ...dates, plannedEnd });
}

/** Before the stay itself changes. Gives those that moved. */
function moveNeighbours(
  db: Db,
  stay: Stay,
  { firstDay, lastDay }: { firstDay?: string; lastDay?: string },
): Stay[] {
  const [previous, next] = neighboursOf(db, stay);
  const moved = [];
  if (firstDay && previous?.lastDay && (previous.lastDay === stay.firstDay || previous.lastDay > firstDay))
    moved.push(redate(db, previous, { lastDay: firstDay }));
  if (lastDay && next && (next.firstDay === stay.lastDay || next.firstDay < lastDay))
    moved.push(redate(db, next, { firstDay: lastDay }));
  return moved;
}

const travellerIds = z.array(rowId).max(1000);

export const stayOperations = {
  /** The stay just before the earliest, so that a GM can enter years of them backwards, name after name. */
  'stay.offerPast': query(noInput, ({ db }) => {
    const earliest = allStays(db)[0] ?? currentStay(db);
    const travellerIds = travellersOf(db, earliest).map(({ id }) => id);
    return { firstDay: usualStartOf(earliest.firstDay), lastDay: earliest.firstDay, travellerIds };
  }),

  /** For a campaign that is older than its file. */
  'stay.addPast': command(
    label('past stay', 'le séjour passé'),
    destination.extend({ firstDay: stayDay, lastDay: stayDay, travellerIds: travellerIds.default([]) }),
    (context, { firstDay, lastDay, travellerIds: ids, ...to }) => {
      const world = worldFor(context.db, to);
      const stay = stays.insert(context.db, { worldId: world.id, firstDay, lastDay });
      checkDates(context, stay);
      refileSessions(context.db);
      stampPassports(context.db, stay.id, ids);
      context.step.subject = world.name;
      return stay;
    },
  ),

  'stay.setDates': command(
    label('stay dates', 'les dates du séjour'),
    z.object({
      id: rowId,
      firstDay: stayDay.optional(),
      lastDay: stayDay.optional(),
      plannedEnd: stayDay.nullish(),
      /** The stay before or after moves with the day of the hop, and gives way to a longer one. */
      withNeighbours: z.boolean().default(false),
    }),
    (context, { id, withNeighbours, ...dates }) => {
      const before = stays.get(context.db, id);
      if (dates.lastDay && !before.lastDay) refuse('stay.current');
      const moved = withNeighbours ? moveNeighbours(context.db, before, dates) : [];
      const stay = redate(context.db, before, dates);
      for (const each of [stay, ...moved]) checkDates(context, each);
      refileSessions(context.db);
      return stay;
    },
  ),

  'stay.setWorld': command(
    label('stay’s world', 'le monde du séjour'),
    destination.extend({ id: rowId }),
    ({ db, step }, { id, ...to }) => {
      const stay = stays.get(db, id);
      if (!stay.lastDay) refuse('stay.current');
      const world = worldFor(db, to);
      step.subject = world.name;
      return moveToWorld(db, stay, world);
    },
  ),

  /** Starts the countdown of a campaign that had none. */
  'stay.planHop': command(
    label('countdown', 'le compte à rebours'),
    z.object({ id: rowId }),
    ({ db }, { id }) => stays.update(db, id, { plannedEnd: plannedEndOf(stays.get(db, id).firstDay) }),
  ),

  'stay.setEpilogue': command(
    label('epilogue', 'l’épilogue'),
    z.object({ id: rowId, epilogue: longText }),
    ({ db, step }, { id, epilogue }) => {
      step.mergeKey = `epilogue ${id}`;
      stays.update(db, id, { epilogue });
    },
  ),

  'stay.setTraveller': command(
    label('passport edit', 'la modification du passeport'),
    z.object({ id: rowId, characterId: rowId, travelled: z.boolean() }),
    ({ db }, { id, characterId, travelled }) => {
      if (travelled) stampPassports(db, stays.get(db, id).id, [characterId]);
      else db.run('DELETE FROM stay_traveller WHERE stayId = ? AND characterId = ?', id, characterId);
    },
  ),

  'stay.delete': command(
    label('stay deletion', 'la suppression du séjour'),
    z.object({
      id: rowId,
      /** Lets one that was played go: its sessions pass to the stay before, or else to the next. */
      keepSessions: z.boolean().default(false),
    }),
    ({ db, step }, { id, keepSessions }) => {
      const stay = stays.get(db, id);
      if (!stay.lastDay) refuse('stay.current');
      if (!keepSessions && db.has('SELECT 1 FROM entry WHERE stayId = ?', id)) refuse('stay.played');
      step.subject = worlds.get(db, stay.worldId).name;
      const [previous, next] = neighboursOf(db, stay);
      handOver(db, stay, previous ?? next ?? currentStay(db));
      stays.delete(db, id);
      refileSessions(db);
    },
  ),
};
