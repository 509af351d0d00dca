export const langs = ['en', 'fr'] as const;
export type Lang = (typeof langs)[number];

/** A name in both languages. It travels with the facts, so that they read in either. */
export type Label = Record<Lang, string>;

export function label(en: string, fr: string): Label {
  return { en, fr };
}

/** The GM's own words, or a name that both languages share. */
export function verbatim(text: string): Label {
  return { en: text, fr: text };
}

/** French for any French locale (`fr`, `fr-CA`, `fr_BE.UTF-8`), else English. */
export function langOf(locale: string): Lang {
  return /^fr(?![a-z])/i.test(locale) ? 'fr' : 'en';
}
