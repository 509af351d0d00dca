import { dialogs } from './dialogs.svelte';
import { route, type Page } from './route.svelte';

type Opener = (id: number) => Promise<void>;

let openSheet: Opener | undefined;

/** Notes link to sheets and sheets hold notes, so the shell hands this over and neither imports the other. */
export function provideSheet(open: Opener): void {
  openSheet = open;
}

let openPictures: ((id?: number) => Promise<void>) | undefined;

/** Likewise for `pictures/3`, and for `pictures`, which is the library. */
export function providePictures(open: typeof openPictures): void {
  openPictures = open;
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

/** Follows a route as answers give it: `worlds/stay/3`. */
export function openPlace(place: string): void {
  const [page, ...rest] = place.split('/');
  if (page === 'characters') void openCharacter(Number(rest[0]));
  else if (page === 'pictures') void openPictures?.(Number(rest[0] ?? 0));
  else goTo(page as Page, ...rest);
}

/** A click on a link in or to a note. */
export function followLink(event: Event, link: HTMLAnchorElement): void {
  const href = link.getAttribute('href');
  if (!href?.startsWith('#/')) return;
  event.preventDefault();
  openPlace(href.slice('#/'.length));
}
