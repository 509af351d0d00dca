import { minutesIn } from '@shared/campaign/world-time';
import type { HouseRules } from '@shared/rules/house-rules';

/** The first time after `now` that the clock shows this minute of the day. */
export function nextTimeAt(now: number, ofDay: number): number {
  const today = now - (now % minutesIn.day) + ofDay;
  return today > now ? today : today + minutesIn.day;
}

export function afterNight(now: number, { hours, until }: HouseRules['sum']['night']): number {
  return Math.max(now + hours * minutesIn.hour, nextTimeAt(now, until * minutesIn.hour));
}
