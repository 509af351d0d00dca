import { z } from 'zod';
import { day, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { dayOf } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { countdownOn } from '../hop/countdown';
import { command, query } from '../operation';
import { clockAt, mostSegments, tickClock } from '../places/clocks';
import { lastEndedSession } from '../sessions/sessions';
import { looseEnds } from '../stays/loose-ends';
import { tasks } from '../tasks/tasks';
import { currentStay } from '../worlds/worlds';
import { isAnswered, markAnswered } from '../stays/answers';
import { clocksToAskAbout } from './between-sessions';
import { returnOf } from './returning';

interface NextWorld {
  daysLeft: number;
  /** The worlds that are ready, the latest first. */
  prepared: { id: number; name: string }[];
}

function nextWorldOf(db: Db, today: string): NextWorld | null {
  const left = countdownOn(db, today);
  if (!left || left.urgency === 'far' || isAnswered(db, 'nextWorld')) return null;
  const unvisited = 'SELECT id, name FROM world WHERE id NOT IN (SELECT worldId FROM stay) ORDER BY id DESC';
  return { daysLeft: left.daysLeft, prepared: db.all(`${unvisited} LIMIT 3`) };
}

const segments = z.int().min(0).max(mostSegments);
const answer = label('answer to a reminder', 'la réponse au rappel');

export const reminderOperations = {
  /** All that the Table has to ask. A window that stays open overnight gives `today`, so that it asks again. */
  'reminders.table': query(z.object({ today: day.optional() }), ({ db, now }, { today = dayOf(now) }) => ({
    nextWorld: nextWorldOf(db, today),
    returning: returnOf(db),
    clocks: clocksToAskAbout(db),
  })),

  /** For the rest of this stay. */
  'reminders.dismiss': command(
    answer,
    z.object({ about: z.enum(['nextWorld', 'return']) }),
    ({ db }, { about }) => {
      markAnswered(db, about);
    },
  ),

  /** Between sessions: each of these clocks gains `amount`, which may be nothing. */
  'reminders.answerClocks': command(
    answer,
    z.object({ taskIds: z.array(rowId).min(1).max(1000), amount: segments }),
    (context, { taskIds, amount }) => {
      const { db } = context;
      const askedAfter = lastEndedSession(db)?.id;
      for (const id of new Set(taskIds)) {
        const clock = clockAt(db, id);
        if (clock.askedAfter === askedAfter) continue;
        if (amount > 0) tickClock(context, clock, amount);
        tasks.update(db, id, { askedAfter });
      }
    },
  ),

  /** On coming back. With 0, the clock is as they left it. */
  'reminders.catchUpClock': command(
    answer,
    z.object({ taskId: rowId, amount: segments }),
    (context, { taskId, amount }) => {
      const clock = clockAt(context.db, taskId);
      if (!markAnswered(context.db, 'clock', taskId)) refuse('reminder.answered');
      if (amount > 0) tickClock(context, clock, amount);
    },
  ),

  /**
   * On coming back. What it `became` is a loose end of this stay, and a secret: the players have yet to find out.
   * Without it, nothing has changed.
   */
  'reminders.catchUpLooseEnd': command(
    answer,
    z.object({
      looseEndId: rowId,
      became: z.string().trim().max(300).default(''),
      tied: z.boolean().default(false),
    }),
    ({ db }, { looseEndId, became, tied }) => {
      const { text, secret } = looseEnds.get(db, looseEndId);
      const stayId = currentStay(db).id;
      if (!markAnswered(db, 'looseEnd', looseEndId)) refuse('reminder.answered');
      // A secret one gives way to what it became. A public one stays as the players know it.
      if (tied || (secret && became)) looseEnds.update(db, looseEndId, { tiedIn: stayId });
      if (!became) return;
      const told = `${text.replace(/^(.{95}).{5,}/su, '$1…')} → ${became}`;
      looseEnds.insert(db, { stayId, text: told, secret: true, tiedIn: tied ? stayId : null });
    },
  ),
};
