import { describedItem, itemText } from '@shared/campaign/belongings';
import { joined } from '@shared/journal/description';
import { holdingsOf, type HolderId } from '@main/campaign/belongings/holdings';
import { theParty } from '@main/campaign/roster/characters';
import type { Db } from '@main/storage/db';
import { list, type Block } from './blocks';
import type { Chronicle } from './outline';

/** Their money, then their things. A description may hold an aside of the GM's, so the players get names alone. */
export function carriedBy(db: Db, holderId: HolderId, players: boolean): string {
  const held = holdingsOf(db, holderId);
  return joined([
    ...held.map(({ list, item }) => list === 'purse' && itemText(list, item)),
    ...held.map(
      ({ list, item }) => list !== 'purse' && (players ? itemText(list, item) : describedItem(item)),
    ),
  ]);
}

/** It is of today, so only a chronicle that runs to today has it. */
export function belongingsOf({ db, t, scope, chapters, players }: Chronicle): Block[] {
  if (scope.kind === 'session' || chapters.every(({ stay }) => stay.lastDay)) return [];
  const holders = [{ id: null, name: t.inCommon }, ...theParty(db)];
  const items = holders.map(({ id, name }) => ({
    text: name,
    detail: carriedBy(db, id, players),
    secret: false,
  }));
  return list(
    t.belongings,
    items.filter(({ detail }) => detail),
  );
}
