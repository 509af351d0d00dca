import { months } from './format';
import { langs } from './lang';
import { fold } from './text';

const twoDigits = (figure: number | string): string => String(figure).padStart(2, '0');

/** By its number, or by a beginning of its name that fits no other month in either language. */
function monthOf(typed: string): number | undefined {
  if (/^\d+$/.test(typed)) return Number(typed);
  const found = langs.flatMap((lang) =>
    months[lang].long.split(' ').flatMap((name, index) => (fold(name).startsWith(typed) ? index + 1 : [])),
  );
  return new Set(found).size === 1 ? found[0] : undefined;
}

/**
 * `3/4/2026`, `3 avril`, `April 3, 26` and `2026-04-03` are all `2026-04-03`. In figures the day comes first, as it does
 * wherever a date is shown. Null for what is not a day of the calendar.
 */
export function readDay(text: string, thisYear: number): string | null {
  const spaced = fold(text).replace(/(?<=\d)(er|st|nd|rd|th)\b/, '');
  const parts: string[] =
    /^(\d\d)(\d\d)(\d{4})$/.exec(spaced)?.slice(1) ?? spaced.match(/\d+|\p{L}+/gu) ?? [];
  if (/^\d{4}$/.test(parts[0] ?? '')) parts.reverse();
  else if (/^\D/.test(parts[0] ?? '')) parts.unshift(...parts.splice(1, 1));
  const [date = '', month = '', year = String(thisYear), more] = parts;
  if (more ?? !/^(\d\d){1,2}$/.test(year)) return null;
  const day = `${year.padStart(4, '20')}-${twoDigits(monthOf(month) ?? 0)}-${twoDigits(date)}`;
  const noon = new Date(`${day}T12:00Z`);
  return !isNaN(noon.getTime()) && noon.toISOString().startsWith(day) ? day : null;
}

/** `20h30`, `20:30`, `2030` and `8:30 pm` are all `20:30`. */
export function readTime(text: string): string | null {
  const [, typed, minutes = '00', half] =
    /^(\d\d?) *[:h.]? *([0-5]\d)? *(?:([ap])m?)?$/i.exec(text.trim()) ?? [];
  if (!typed || Number(typed) > (half ? 12 : 23)) return null;
  const hours = half ? (Number(typed) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : typed;
  return `${twoDigits(hours)}:${minutes}`;
}
