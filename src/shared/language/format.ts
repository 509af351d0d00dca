import type { Lang } from './lang';

/** With a true minus sign. */
export function numeral(amount: number): string {
  return amount < 0 ? `−${-amount}` : String(amount);
}

export function signed(amount: number): string {
  return amount < 0 ? numeral(amount) : `+${amount}`;
}

/** Rounded, but never to 0 or 100 unless the thing is impossible or certain. */
export function percent(chance: number, lang: Lang): string {
  const unit = lang === 'fr' ? '\u202f%' : '%';
  if (chance > 0 && chance < 0.005) return `<1${unit}`;
  if (chance >= 0.995 && chance < 1 - 1e-12) return `>99${unit}`;
  return `${Math.round(chance * 100)}${unit}`;
}

export function decimal(amount: number, lang: Lang): string {
  const text = numeral(Math.round(amount * 10) / 10);
  return lang === 'fr' ? text.replace('.', ',') : text;
}

/** English counts 0 as plural; French does not. */
export const plural = {
  en: (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`,
  fr: (count: number, one: string, many = `${one}s`): string => `${count} ${count < 2 ? one : many}`,
};

export const locales: Record<Lang, string> = { en: 'en-GB', fr: 'fr-FR' };

// Days and lists are not left to `Intl`, whose first use would add 30 ms to the Table's loading.
export const months = {
  en: {
    long: 'January February March April May June July August September October November December',
    medium: 'Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec',
  },
  fr: {
    long: 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre',
    medium: 'janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.',
  },
};

/** `day` is a calendar date, `2026-02-28`, and is shown the same in every time zone. */
export function formatDay(day: string, lang: Lang, dateStyle: 'long' | 'medium' = 'long'): string {
  const noon = new Date(`${day}T12:00Z`);
  const month = months[lang][dateStyle].split(' ')[noon.getUTCMonth()];
  return month ? `${noon.getUTCDate()} ${month} ${noon.getUTCFullYear()}` : day;
}

export function formatTime(instant: string, lang: Lang): string {
  return new Date(instant).toLocaleTimeString(locales[lang], { timeStyle: 'short' });
}

export function formatList(items: string[], lang: Lang): string {
  const [first, last] = [items.slice(0, -1).join(', '), items.at(-1) ?? ''];
  return items.length > 1 ? `${first} ${lang === 'fr' ? 'et' : 'and'} ${last}` : last;
}

/** A list in which a name may come more than once: “Eloi × 2 and Mara”. */
export function formatTally(names: string[], lang: Lang): string {
  const tally = [...Map.groupBy(names, (name) => name)];
  return formatList(
    tally.map(([name, { length }]) => (length > 1 ? `${name} × ${length}` : name)),
    lang,
  );
}
