import { tick } from 'svelte';
import { settled } from './bridge.svelte';
import { dialogs } from './dialogs.svelte';
import { closeLookup, lookAt } from './lookup.svelte';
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
  closeLookup();
  route.go(page, ...rest);
}

/** Over the page that is in view, so that play never leaves the Table. */
export async function openCharacter(id: number): Promise<void> {
  dialogs.open = [];
  if (route.page === 'characters') route.go('characters', id);
  else await openSheet?.(id);
}

/** Follows a route as answers give it: `worlds/stay/3`. At the Table, it opens over it. */
export function openPlace(place: string): void {
  const [page, ...rest] = place.split('/');
  if (page === 'pictures') void openPictures?.(Number(rest[0] ?? 0));
  else if (route.page === 'table' && rest.length > 0) {
    dialogs.open = [];
    lookAt(place);
  } else if (page === 'characters' && rest.length > 0) void openCharacter(Number(rest[0]));
  else goTo(page as Page, ...rest);
}

function headingIn(card: Element | null | undefined, name: string): Element | undefined {
  const selector = `[data-heading="${CSS.escape(name)}"]:not(.embed *)`;
  return card?.querySelector(selector) ?? undefined;
}

async function openAtHeading(link: HTMLElement, place: string, name: string): Promise<void> {
  const cards = `article[data-note="${place.replace(/\D/g, '')}"]`;
  let heading = headingIn(link.closest(cards), name);
  if (!heading) {
    openPlace(place);
    await tick();
    await settled();
    heading = headingIn(
      [...document.querySelectorAll(cards)].findLast((card) => card.checkVisibility()),
      name,
    );
  }
  heading?.scrollIntoView();
}

/** A click on a link in or to a note. */
export function followLink(event: Event, link: HTMLAnchorElement): void {
  const href = link.getAttribute('href');
  if (!href?.startsWith('#/')) return;
  event.preventDefault();
  const [place, { section }] = [href.slice('#/'.length), link.dataset];
  if (section && place.startsWith('notes/')) void openAtHeading(link, place, section);
  else openPlace(place);
}
