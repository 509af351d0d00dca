import { randomInt } from 'node:crypto';
import { outdates, type Edition, type Reply, type Touched } from '@shared/bridge';
import { differenceOf } from '@shared/difference';

type Answer = Reply & { ok: true };

/** Several times what a window watches at once. One that is forgotten is only sent whole again. */
const mostKept = 300;

/** The answers that the GM's windows hold, so that each is sent again only where it has changed. */
export class Editions {
  readonly #kept = new Map<number, { answer: Answer; stale: boolean }>();
  // A browser tab can outlive the app, and still hold the numbers that an earlier one gave.
  #latest = randomInt(2 ** 40);
  #serial = 0;

  outdate(change: Required<Touched>): void {
    this.#serial = change.serial;
    for (const kept of this.#kept.values()) kept.stale ||= outdates(change, kept.answer);
  }

  /** Null while the one that is `held` is still good. What `ask` gives must never be changed afterwards. */
  async after(held: number, ask: () => Promise<Reply>): Promise<Edition | null> {
    const kept = this.#kept.get(held);
    // The map is in the order of their latest use.
    this.#kept.delete(held);
    if (kept && !kept.stale) {
      this.#kept.set(held, kept);
      return null;
    }
    const answer = await ask();
    const number = ++this.#latest;
    if (answer.ok) this.#kept.set(number, { answer, stale: answer.serial !== this.#serial });
    const [oldest = 0] = this.#kept.keys();
    if (this.#kept.size > mostKept) this.#kept.delete(oldest);
    return { number, difference: differenceOf(kept?.answer, answer) };
  }
}
