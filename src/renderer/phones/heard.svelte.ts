class Heard {
  /** The last whisper from before the table was opened. */
  since = $state<number | null>(null);
  /** By character, the last of their whispers that the GM has read. */
  #upTo = $state<Record<number, number>>({});

  isNews({ id, characterId }: { id: number; characterId: number }): boolean {
    return this.since !== null && id > Math.max(this.since, this.#upTo[characterId] ?? 0);
  }

  read(characterId: number, entryId: number): void {
    this.#upTo[characterId] = entryId;
  }

  forget(): void {
    this.since = null;
    this.#upTo = {};
  }
}

export const heard = new Heard();
