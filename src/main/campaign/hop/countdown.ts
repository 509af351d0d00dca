import type { Stay } from '@shared/campaign/worlds';
import { countdown, type Countdown } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { latestFirst } from '../stays/sessions';
import { currentStay } from '../worlds/worlds';

/** Enough to even out a missed evening, few enough to follow a change of habit. */
const eveningsForPace = 9;

/** Null in a campaign that does not hop. */
export function countdownOn(
  db: Db,
  today: string,
  stay: Pick<Stay, 'firstDay' | 'plannedEnd'> = currentStay(db),
): Countdown | null {
  const { firstDay, plannedEnd } = stay;
  if (!plannedEnd) return null;
  const evenings = db.all<{ day: string }>(
    `SELECT day FROM session ORDER BY ${latestFirst} LIMIT ?`,
    eveningsForPace,
  );
  return countdown(
    firstDay,
    plannedEnd,
    today,
    evenings.map(({ day }) => day),
  );
}
