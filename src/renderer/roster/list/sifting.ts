import { attitudes } from '@shared/campaign/characters';
import { answersTo, rosterKinds, type Listing, type RosterKind } from '@shared/campaign/roster';
import type { Lang } from '@shared/language/lang';

export const statuses = {
  current: ({ archived }: Listing) => !archived,
  alive: ({ archived, dead }: Listing) => !archived && !dead,
  dead: ({ archived, dead }: Listing) => !archived && dead,
  pinned: ({ archived, pinned }: Listing) => !archived && pinned,
  archived: ({ archived }: Listing) => archived,
};

export interface Sieve {
  text: string;
  kind: RosterKind | 'any';
  /** Null for those who travel. */
  worldId: number | null | 'any';
  status: keyof typeof statuses;
}

export const openSieve: Sieve = { text: '', kind: 'any', worldId: 'any', status: 'current' };

export function passes(listing: Listing, { text, kind, worldId, status }: Sieve): boolean {
  return (
    statuses[status](listing) &&
    (kind === 'any' || kind === listing.kind) &&
    (worldId === 'any' || worldId === listing.worldId) &&
    (!text || answersTo(listing, text))
  );
}

export const columns = ['name', 'kind', 'world', 'faction', 'attitude', 'lastSeen'] as const;
export type Column = (typeof columns)[number];

export interface Order {
  column: Column;
  reversed: boolean;
}

/** Ties go by name. Those with nothing in the column come last, whichever way it is sorted. */
export function sorted(
  listings: Listing[],
  { column, reversed }: Order,
  worldName: (id: number | null) => string,
  lang: Lang,
): Listing[] {
  const collator = new Intl.Collator(lang, { numeric: true, sensitivity: 'base' });
  const keys: Record<Column, (listing: Listing) => string> = {
    name: ({ name }) => name,
    kind: ({ kind }) => String(rosterKinds.indexOf(kind)),
    world: ({ worldId }) => worldName(worldId),
    faction: ({ faction }) => faction,
    attitude: ({ attitude }) => attitude && String(attitudes.indexOf(attitude)),
    lastSeen: ({ lastSeen }) => String(lastSeen ?? ''),
  };
  return listings
    .map((listing) => ({ listing, key: keys[column](listing) }))
    .sort(
      (a, b) =>
        Number(!a.key) - Number(!b.key) ||
        collator.compare(a.key, b.key) * (reversed ? -1 : 1) ||
        collator.compare(a.listing.name, b.listing.name),
    )
    .map(({ listing }) => listing);
}
