import { settled, whileBusy } from './bridge.svelte';

/** A script that is kept out of the Table's first download, and fetched when it is first read. */
export class Code<Module> {
  readonly #fetch: () => Promise<Module>;
  #fetching: Promise<unknown> | undefined;
  #module = $state.raw<Module>();
  /** A script that failed to load is not fetched again before a reload. */
  error = $state.raw<unknown>();

  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  /** Undefined until it has come. */
  get current(): Module | undefined {
    if (!this.#module && !this.error) void whileBusy(this.load());
    return this.#module;
  }

  load(): Promise<unknown> {
    return (this.#fetching ??= this.#fetch().then(
      (module) => (this.#module = module),
      (error: unknown) => (this.error = error),
    ));
  }
}

const wanted: Code<unknown>[] = [];

/** For what a key opens, which must be there for the next key. */
export function fetchedAhead<Module>(fetch: () => Promise<Module>): Code<Module> {
  const code = new Code(fetch);
  wanted.push(code);
  return code;
}

/** Once the screen is drawn, and has nothing more pressing to do. */
export async function whenIdle(): Promise<void> {
  await settled();
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
}

export async function fetchAhead(): Promise<void> {
  await whenIdle();
  for (const code of wanted) void code.load();
}
