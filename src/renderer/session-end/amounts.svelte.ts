import type { Attendee } from '@shared/campaign/sessions';
import type { Currency } from '@shared/campaign/worlds';
import { screen } from '../app/screen.svelte';

/** The awards being typed for one session. */
export class Amounts {
  forAll = $state<Partial<Record<Currency, number>>>({});
  /** By character and currency, where the GM gave another amount than everyone's. */
  #apart = $state<Record<string, number | undefined>>({});

  of(who: Attendee, currency: Currency): number | undefined {
    const key = `${who.id} ${currency}`;
    return key in this.#apart ? this.#apart[key] : who.present ? this.forAll[currency] : undefined;
  }

  set(who: Attendee, currency: Currency, amount: number | undefined): void {
    this.#apart[`${who.id} ${currency}`] = amount;
  }

  setForAll(currency: Currency, amount: number | undefined): void {
    this.forAll[currency] = amount;
  }

  awards(
    attendance: Attendee[],
    currencies: readonly Currency[],
  ): { characterId: number; currency: Currency; amount: number }[] {
    return attendance.flatMap((who) =>
      currencies.map((currency) => ({ characterId: who.id, currency, amount: this.of(who, currency) ?? 0 })),
    );
  }
}

let waiting: { key: string; amounts: Amounts } | undefined;

/** They outlive the dialog, so that “Not yet” loses nothing. */
export function amountsFor(sessionId: number): Amounts {
  const key = `${screen.workspace?.opening} ${sessionId}`;
  if (waiting?.key !== key) waiting = { key, amounts: new Amounts() };
  return waiting.amounts;
}

export function forgetAmounts(): void {
  waiting = undefined;
}
