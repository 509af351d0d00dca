import { fold, matches } from '@shared/language/text';
import type { Game } from '@shared/rules/games';
import type { Value } from '@main/api';
import { live } from '../app/live.svelte';
import { screen } from '../app/screen.svelte';

type Listed = Value<'world.list'>[number];

/** A world being named in a form: one that exists, or else a new one. */
export class Destination {
  name = $state('');
  /** For a new world. */
  game = $state<Game>(screen.setting.game);
  /** What was typed, which goes on filtering the list while the arrows walk through it. */
  #typed = $state('');
  /** Null once the GM has chosen to make a new world. */
  #pickedId = $state<number | null>();
  #withCurrent = false;
  readonly #worlds = live('world.list');
  readonly #all = $derived(this.#worlds.current ?? []);

  /** The prepared ones first. */
  readonly suggestions = $derived(
    this.#all
      .filter(({ name, current }) => (this.#withCurrent || !current) && matches(name, this.#typed))
      .toSorted((a, b) => Math.sign(a.visits) - Math.sign(b.visits)),
  );

  readonly #named = $derived(this.#all.find(({ name }) => fold(name) === fold(this.#typed.trim())));

  /** A name that only begins a known one may also be a new world's. */
  readonly newName: string = $derived(this.#named || this.suggestions.length === 0 ? '' : this.#typed.trim());

  /** Until the GM picks, the world of that very name, or else the first one suggested. */
  readonly known: Listed | undefined = $derived.by(() => {
    if (this.#pickedId !== undefined) return this.#all.find(({ id }) => id === this.#pickedId);
    return this.newName ? this.suggestions[0] : this.#named;
  });

  /** `withCurrent` offers the world that the travellers are in. */
  constructor({ withCurrent = false } = {}) {
    this.#withCurrent = withCurrent;
  }

  get input(): { worldId: number } | { name: string; game: Game } {
    return this.known ? { worldId: this.known.id } : { name: this.name, game: this.game };
  }

  type(text: string): void {
    this.name = this.#typed = text;
    this.#pickedId = undefined;
  }

  pickNew(): void {
    this.#pickedId = null;
    this.name = this.#typed;
  }

  pick({ id, name }: Pick<Listed, 'id' | 'name'>): void {
    this.#pickedId = id;
    this.name = name;
  }
}
