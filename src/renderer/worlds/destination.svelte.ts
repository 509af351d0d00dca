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
  #pickedId = $state<number>();
  readonly #worlds = live('world.list');
  readonly #all = $derived(this.#worlds.current ?? []);

  /** The prepared ones first. */
  readonly suggestions = $derived(
    this.#all
      .filter(({ name }) => matches(name, this.#typed))
      .toSorted((a, b) => Math.sign(a.visits) - Math.sign(b.visits)),
  );

  /** Typing a known world's name in full is choosing it. */
  readonly known: Listed | undefined = $derived(
    this.#all.find(({ id }) => id === this.#pickedId) ??
      this.#all.find(({ name }) => fold(name) === fold(this.name.trim())),
  );

  get input(): { worldId: number } | { name: string; game: Game } {
    return this.known ? { worldId: this.known.id } : { name: this.name, game: this.game };
  }

  type(text: string): void {
    this.name = this.#typed = text;
    this.#pickedId = undefined;
  }

  pick({ id, name }: Pick<Listed, 'id' | 'name'>): void {
    this.#pickedId = id;
    this.name = name;
  }
}
