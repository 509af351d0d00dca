import { randomBytes } from 'node:crypto';
import type { Offer } from '@main/campaign/seats/seat';

interface Ticket {
  code: string;
  name: string;
  fixed: object;
}

/**
 * The acts that one character is being offered. A ticket lasts for as long as its offer does, without a break, and is
 * good once. So an act that comes twice, or late, or after its moment was undone and played again, finds none.
 */
export class Tickets {
  #offered = new Map<string, Ticket>();

  /** Whatever `draw` does not offer again is void. */
  reissue<View>(draw: (offer: Offer) => View): View {
    const earlier = this.#offered;
    const offered = (this.#offered = new Map<string, Ticket>());
    return draw((name, fixed = {}, moment) => {
      const key = JSON.stringify([name, fixed, moment]);
      const ticket = offered.get(key) ??
        earlier.get(key) ?? { code: randomBytes(9).toString('base64url'), name, fixed };
      offered.set(key, ticket);
      return ticket.code;
    });
  }

  /** The part of the input that the ticket fixes. Undefined if it is void, or for another act. */
  fixedBy(name: string, code: unknown): object | undefined {
    return [...this.#offered.values()].find((ticket) => ticket.code === code && ticket.name === name)?.fixed;
  }

  /** With those of the same act on other targets. */
  spend(name: string, code: unknown): void {
    for (const [key, ticket] of this.#offered)
      if (ticket.code === code || (ticket.name === name && 'targetId' in ticket.fixed))
        this.#offered.delete(key);
  }
}
