import { joined } from '@shared/journal/description';
import { formatDay } from '@shared/language/format';
import type { Lang } from '@shared/language/lang';
import type { Value } from '@main/api';
import { worldsText } from './words';

export type Log = Value<'world.timeline'>;
export type Chapter = Log['stays'][number];

export function rankOf({ number, visit }: Chapter, lang: Lang): string {
  const t = worldsText[lang];
  return joined([t.stayNumber(number), visit > 1 && t.visit(visit)]);
}

export function datesOf({ firstDay, lastDay }: Chapter, lang: Lang): string {
  const first = formatDay(firstDay, lang, 'medium');
  if (lastDay === firstDay) return first;
  return lastDay ? `${first} – ${formatDay(lastDay, lang, 'medium')}` : worldsText[lang].since(first);
}

export function lengthOf({ days, sessionCount }: Chapter, lang: Lang): string {
  const t = worldsText[lang];
  return joined([t.days(days), sessionCount > 0 && t.sessionCount(sessionCount)]);
}
