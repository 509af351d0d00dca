import { minuteAt, minutesIn, usualStart } from '@shared/campaign/world-time';
import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import { nextTimeAt } from '../world-time';

// Not a bare `d`, which is a die.
const days = /(?:(\d{1,6}) ?(?:j|jours?|days?))?/.source;
const hours = /(?:(\d{1,6}) ?(?:h|hrs?|hours?|heures?)(?: ?(\d\d)$)?)?/.source;
const minutes = /(?:(\d{1,6}) ?(?:m|mn|mins?|minutes?))?/.source;
const span = new RegExp(`^(?:(?:time|temps|heure) )?([+-]) ?(?=\\d)${days} ?${hours} ?${minutes}$`);
const moment =
  /^(?:(?:time|temps|heure) )?(?:(?:day|jour) ?(\d{1,6})\b,? ?)?(?:(\d\d?) ?(?:h ?(\d\d)?|:(\d\d)))?$/;

/**
 * The time that a line asks for: `+2h`, `-30 min`, `17:00`, `day 12 17h30`. Null for any other line. An hour alone
 * is the next one to come.
 */
export function readTimeLine(line: string, now: number | null): number | null {
  const text = fold(line).trim().replace(/\s+/g, ' ');
  const [, sign, ...counts] = span.exec(text) ?? [];
  if (sign) {
    const [day = 0, hour = 0, past = 0, minute = 0] = counts.map((count) => Number(count || 0));
    const length = day * minutesIn.day + hour * minutesIn.hour + past + minute;
    return (now ?? refuse('time.unset')) + (sign === '-' ? -length : length);
  }
  const [, day, hour, french, english] = moment.exec(text) ?? [];
  if (!day && !hour) return null;
  const minute = Number(french ?? english ?? 0);
  if (Number(hour) > 23 || minute > 59) refuse('time.noSuchHour');
  const ofDay = hour ? minuteAt(1, Number(hour), minute) : (now ?? usualStart) % minutesIn.day;
  if (day || now === null) return minuteAt(Number(day ?? 1), 0) + ofDay;
  return now % minutesIn.day === ofDay ? now : nextTimeAt(now, ofDay);
}
