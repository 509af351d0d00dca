import { dialogs } from '../app/dialogs.svelte';
import { route, type Page } from '../app/route.svelte';

/** Goes to a page, out from under any dialog. */
export function goTo(page: Page, ...rest: (string | number)[]): void {
  dialogs.open = [];
  route.go(page, ...rest);
}

/** A click on a link in or to a note. */
export function followLink(event: Event, link: HTMLAnchorElement): void {
  const [hash, page, id] = link.getAttribute('href')?.split('/') ?? [];
  if (hash !== '#') return;
  event.preventDefault();
  goTo(page as Page, Number(id));
}
