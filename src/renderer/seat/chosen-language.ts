import { langOf, langs, type Lang } from '@shared/language/lang';
import { screen } from '../app/screen.svelte';

const key = 'paravent.lang';

// A browser may refuse its storage: the choice then lasts until the page is closed.

export function recallLanguage(): void {
  try {
    screen.lang = langs.find((lang) => lang === localStorage.getItem(key)) ?? langOf(navigator.language);
  } catch {
    screen.lang = langOf(navigator.language);
  }
}

export function chooseLanguage(lang: Lang): void {
  screen.lang = lang;
  try {
    localStorage.setItem(key, lang);
  } catch {
    // As above.
  }
}
