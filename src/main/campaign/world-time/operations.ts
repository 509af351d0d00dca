import { z } from 'zod';
import { lastDay, minuteAt, minutesIn } from '@shared/campaign/world-time';
import { failsWith, noInput } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { command, query } from '../operation';
import { restForNight, setTime, stopCounting, timeIn, timeNow, worldClockOf } from './clock';

export const timeLabel = label('change of time', 'le changement d’heure');
const longest = lastDay * minutesIn.day;

export const timeOperations = {
  /** Null until time is counted in the current world. */
  'time.get': query(noInput, ({ db }) => {
    const clock = worldClockOf(db);
    const minute = timeIn(db);
    return clock && minute !== null ? { minute, since: clock.since, worked: clock.worked } : null;
  }),

  'time.set': command(
    timeLabel,
    z.object({
      day: z.int().min(1).max(lastDay),
      hour: z.iso.time({ precision: -1, ...failsWith('time.noSuchHour') }),
    }),
    (context, { day, hour }) => {
      const [hours = 0, minutes] = hour.split(':').map(Number);
      setTime(context, minuteAt(day, hours, minutes));
    },
  ),

  /** Negative to go back. With 0, those who have worked less catch up with the others. */
  'time.pass': command(
    timeLabel,
    z.object({ minutes: z.int().min(-longest).max(longest) }),
    (context, { minutes }) => setTime(context, timeNow(context.db) + minutes),
  ),

  'time.stop': command(label('end of timekeeping', 'l’arrêt du décompte du temps'), noInput, ({ db }) =>
    stopCounting(db),
  ),

  'party.rest': command(label('rest', 'le repos'), noInput, restForNight),
};
