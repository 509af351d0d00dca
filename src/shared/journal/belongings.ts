import { itemText } from '../campaign/belongings';
import { signed } from '../language/format';
import type { Lang } from '../language/lang';
import { joined, type Description } from './description';

/** A holder whose name is null is the party. */
export type BelongingFacts = { about: 'belongings'; name: string; money: boolean } & (
  | {
      kind: 'counted';
      who: string | null;
      change: number;
      /** Null for an NPC: what they have left is not told. */
      left: number | null;
      reason: string;
    }
  | { kind: 'handed'; from: string | null; to: string | null; quantity: number }
);

const en = {
  party: 'The party',
  gets: (what: string) => ` gets ${what}`,
  spends: (what: string) => ` spends ${what}`,
  uses: (what: string) => ` parts with ${what}`,
  hands: (what: string) => ` hands ${what} to `,
  pools: (what: string) => ` hands ${what} to the party`,
  left: (count: number) => `${count} in hand`,
};

const fr: typeof en = {
  party: 'Le groupe',
  gets: (what) => ` reçoit ${what}`,
  spends: (what) => ` dépense ${what}`,
  uses: (what) => ` se défait de ${what}`,
  hands: (what) => ` remet ${what} à `,
  pools: (what) => ` remet ${what} au groupe`,
  left: (count) => `${count} en poche`,
};

export function describeBelongings(facts: BelongingFacts, lang: Lang): Description {
  const t = { en, fr }[lang];
  const { name, money } = facts;
  const what = (quantity: number): string => itemText(money ? 'purse' : 'gear', { name, quantity });
  if (facts.kind === 'handed') {
    const { from, to, quantity } = facts;
    const rest = to === null ? [t.pools(what(quantity))] : [t.hands(what(quantity)), { name: to }];
    return { style: 'event', title: [{ name: from ?? t.party }, ...rest] };
  }
  const { who, change, left, reason } = facts;
  const verb = change > 0 ? t.gets : money ? t.spends : t.uses;
  return {
    style: 'event',
    figure: Math.abs(change) < 1000 ? signed(change) : undefined,
    tone: change > 0 ? 'good' : undefined,
    title: [{ name: who ?? t.party }, verb(what(Math.abs(change)))],
    detail: joined([reason, left !== null && left !== change && t.left(left)]) || undefined,
  };
}
