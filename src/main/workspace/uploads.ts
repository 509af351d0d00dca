import { randomUUID } from 'node:crypto';
import { refuse } from '@shared/problems';
import { Spool, type Source } from '@main/storage/spool';

/** A window that is reloaded never drops its own. */
const uploadsKept = 4;

/** Files that a window sends in pieces, since one call would hold everything up. */
export class Uploads {
  readonly #spools = new Map<string, Spool>();

  begin(): string {
    const id = randomUUID();
    this.#spools.set(id, new Spool());
    this.dropAll(uploadsKept);
    return id;
  }

  #spool(id: string): Spool {
    return this.#spools.get(id) ?? refuse('upload.gone');
  }

  add(id: string, bytes: Uint8Array): Promise<void> {
    return this.#spool(id).add(bytes);
  }

  get(id: string): Source {
    return this.#spool(id);
  }

  /** All but the latest `kept`. */
  dropAll(kept = 0): void {
    for (const id of [...this.#spools.keys()].reverse().slice(kept)) this.drop(id);
  }

  drop(id: string): void {
    void this.#spools.get(id)?.close();
    this.#spools.delete(id);
  }
}
