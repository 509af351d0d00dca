export const pages = ['table', 'characters', 'worlds', 'sessions', 'notes', 'rules'] as const;
export type Page = (typeof pages)[number];

/** Kept in the URL's hash, `#/worlds/stay/3`, so that a reloaded window comes back where it was. */
class Route {
  #hash = $state(location.hash);
  readonly #segments = $derived(this.#hash.split('/').slice(1));
  readonly page: Page = $derived(pages.find((page) => page === this.#segments[0]) ?? 'table');
  /** What follows the page's name. */
  readonly rest: string[] = $derived(this.#segments.slice(1));

  constructor() {
    window.addEventListener('hashchange', () => (this.#hash = location.hash));
  }

  go(page: Page, ...rest: (string | number)[]): void {
    this.#hash = location.hash = hrefOf(page, ...rest);
  }
}

export function hrefOf(page: Page, ...rest: (string | number)[]): string {
  return ['#', page, ...rest].join('/');
}

export const route = new Route();
