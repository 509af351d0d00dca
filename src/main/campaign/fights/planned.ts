import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import { name, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import type { Db } from '@main/storage/db';
import { command } from '../operation';
import { theParty } from '../roster/characters';
import { attendanceOf, openSession } from '../sessions/sessions';
import { currentStay, worlds } from '../worlds/worlds';
import { fightStateOf, type FightState } from './fights';
import { arrival, enlistAll, join } from './joining';
import { bringToTable, prepareFight } from './on-table';
import { startFight } from './turns';

/** Tonight's party, for a prepared fight that has none of them. */
export function joiningAtStart(db: Db, { fight, order }: FightState): Character[] {
  if (fight.status !== 'prepared' || order.some(({ character }) => character.kind === 'player')) return [];
  const session = openSession(db);
  const absent = session ? attendanceOf(db, session).filter(({ present }) => !present) : [];
  return theParty(db).filter((one) => !absent.some(({ id }) => id === one.id));
}

/** A fight that is made ahead of its evening, and started from its card. */
export const plannedFightOperations = {
  /** In any world, the current one by default. Whatever is on the Table stays there. */
  'fight.prepare': command(
    label('new fight', 'le nouveau combat'),
    z.object({ name, worldId: rowId.optional(), arrivals: z.array(arrival).max(50).default([]) }),
    ({ db, step }, { name, worldId, arrivals }) => {
      const fight = prepareFight(db, name, worlds.get(db, worldId ?? currentStay(db).worldId));
      for (const one of arrivals) enlistAll(db, fight, one);
      step.subject = name;
      return fight;
    },
  ),

  /**
   * Tonight's party joins it, unless some of them were chosen. One that has begun goes on where it was, and one with
   * nobody in it only comes to the Table.
   */
  'fight.start': command(
    label('start of the fight', 'le début du combat'),
    z.object({ id: rowId }),
    (context, { id }) => {
      const { db, step } = context;
      bringToTable(db, id);
      const fightState = fightStateOf(db);
      const { fight, order } = fightState;
      if (fight.status === 'prepared' && order.length > 0) {
        const party = joiningAtStart(db, fightState);
        if (party.length > 0)
          join(
            context,
            party.map(({ id }) => ({ characterId: id, count: 1, hidden: false })),
          );
        startFight(context, fightStateOf(db));
      }
      step.subject = fight.name;
    },
  ),
};
