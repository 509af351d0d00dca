import { plural } from '../language/format';
import type { Lang } from '../language/lang';

// A world's time is a number of minutes from the midnight that begins its day 1.

export const minutesIn = { minute: 1, hour: 60, day: 24 * 60 };
export const lastDay = 99_999;

export function minuteAt(day: number, hour: number, minute = 0): number {
  return (day - 1) * minutesIn.day + hour * minutesIn.hour + minute;
}

/** Offered when the count begins. */
export const usualStart = minuteAt(1, 8);

export function dayAt(minute: number): number {
  return Math.floor(minute / minutesIn.day) + 1;
}

/** `07:30` */
export function hourAt(minute: number): string {
  const parts = [Math.floor((minute % minutesIn.day) / minutesIn.hour), minute % minutesIn.hour];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export function dayText(minute: number, lang: Lang): string {
  return `${lang === 'fr' ? 'jour' : 'day'} ${dayAt(minute)}`;
}

/** “day 12, 17:00” */
export function formatMoment(minute: number, lang: Lang): string {
  return `${dayText(minute, lang)}, ${hourAt(minute)}`;
}

const unitNames = { en: ['day', 'hour', 'minute'], fr: ['jour', 'heure', 'minute'] };

/** “1 day 2 hours” */
export function formatSpan(minutes: number, lang: Lang): string {
  const { day, hour } = minutesIn;
  return [Math.floor(minutes / day), Math.floor((minutes % day) / hour), minutes % hour]
    .flatMap((count, unit) => (count > 0 ? plural[lang](count, unitNames[lang][unit] ?? '') : []))
    .join(' ');
}
