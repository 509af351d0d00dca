class Heard {
  /** By character, the last of their whispers that the GM has read. */
  upTo = $state<Record<number, number> | null>(null);

  read(characterId: number, entryId: number): void {
    if (this.upTo) this.upTo[characterId] = entryId;
  }
}

export const heard = new Heard();
