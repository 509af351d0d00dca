import type { OpenTable } from '@main/workspace/phones/phones';

/** The players' phones, for every leaf that offers something because of them. `phones/Phones.svelte` keeps it current. */
class Phones {
  /** Null while the table is closed, and then nothing on screen speaks of phones. */
  table = $state.raw<OpenTable | null>(null);
  readonly present = $derived(
    this.table?.seats.filter(({ connected, dormant }) => connected && !dormant) ?? [],
  );

  has(characterId: number): boolean {
    return this.present.some((seat) => seat.characterId === characterId);
  }
}

export const phones = new Phones();
