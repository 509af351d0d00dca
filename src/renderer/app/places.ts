import { dialogs } from './dialogs.svelte';
import { route, type Page } from './route.svelte';

type Opener = (id: number) => Promise<void>;

let openSheet: Opener | undefined;

/** Notes link to sheets and sheets hold notes, so the shell hands this over and neither imports the other. */
export function provideSheet(open: Opener): void {
  openSheet = open;
}

/** Goes to a page, out from under any dialog. */
export function goTo(page: Page, ...rest: (string | number)[]): void {
  dialogs.open = [];
  route.go(page, ...rest);
}

/** Over the page that is in view, so that play never leaves the Table. */
export async function openCharacter(id: number): Promise<void> {
  dialogs.open = [];
  if (route.page === 'characters') route.go('characters', id);
  else await openSheet?.(id);
}

/** A click on a link in or to a note. */
export function followLink(event: Event, link: HTMLAnchorElement): void {
  const [hash, page, id] = link.getAttribute('href')?.split('/') ?? [];
  if (hash !== '#') return;
  event.preventDefault();
  if (page === 'characters') void openCharacter(Number(id));
  else goTo(page as Page, Number(id));
}
