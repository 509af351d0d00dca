import { itemLists, mostCoins, type Holding, type Item, type ItemList } from '@shared/campaign/belongings';
import type { Character } from '@shared/campaign/characters';
import type { World } from '@shared/campaign/worlds';
import { highestCount } from '@shared/inputs';
import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import { longestList } from '@shared/rules/house-rules';
import { sheet as anySheet, type Sheet } from '@shared/rules/sheets';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { characters, sheetOf, writeSheet } from '../roster/characters';
import { validate } from '../validate';
import { currentWorld, worlds } from '../worlds/worlds';

/** A character's id, or null for what the party holds in common. */
export type HolderId = number | null;

/** `at` is its index in its sheet's list, or its row among the party's. */
export type Held = Holding & { at: number };

export const partyItems = table<Holding & { id: number; leftIn: number | null }>('party_item', {
  json: ['item'],
});

export function holderOf(db: Db, holderId: HolderId): Character | null {
  return holderId === null ? null : characters.get(db, holderId);
}

/** The world whose money and game are theirs. */
export function homeOf(db: Db, holderId: HolderId): World {
  const worldId = holderOf(db, holderId)?.worldId;
  return worldId ? worlds.get(db, worldId) : currentWorld(db);
}

/** Gear and money that were kept at a hop into the other game are still at hand; its weapons are not. Money is last. */
export function holdingsOf(db: Db, holderId: HolderId): Held[] {
  const holder = holderOf(db, holderId);
  const { game: played } = homeOf(db, holderId);
  const listsOf = ({ game }: Sheet): readonly ItemList[] => (game === played ? itemLists : ['gear', 'purse']);
  const held = holder
    ? Object.values(holder.sheets).flatMap((sheet) =>
        listsOf(sheet).flatMap((list) =>
          sheet[list].map((item, at): Held => ({ game: sheet.game, list, item, at })),
        ),
      )
    : partyItems
        .where(db, 'leftIn IS NULL ORDER BY id')
        .map(({ game, list, item, id }) => ({ game, list, item, at: id }));
  return held.sort((a, b) => itemLists.indexOf(a.list) - itemLists.indexOf(b.list));
}

function saveList(
  db: Db,
  holder: Character,
  { game, list }: Holding,
  change: (items: Item[]) => Item[],
): void {
  const sheet: Sheet = sheetOf(holder, game);
  writeSheet(db, holder, validate(anySheet, { ...sheet, [list]: change(sheet[list]) }));
}

/** With no item, the line goes. */
export function replaceLine(db: Db, holderId: HolderId, held: Held, item: Item | null): void {
  const holder = holderOf(db, holderId);
  if (holder) saveList(db, holder, held, (items) => items.toSpliced(held.at, 1, ...(item ? [item] : [])));
  else if (item) partyItems.update(db, held.at, { item });
  else partyItems.delete(db, held.at);
}

/** The line that this would be added to. Weapons and armours are never counted together. */
export function sameAs(db: Db, holderId: HolderId, { list, item }: Holding): Held | undefined {
  const identity = ({ name, worldId, description }: Item): string =>
    JSON.stringify([fold(name), worldId, description]);
  if (item.quantity === undefined) return undefined;
  return holdingsOf(db, holderId).find(
    (held) => held.list === list && identity(held.item) === identity(item),
  );
}

export function putIn(db: Db, holderId: HolderId, given: Holding): void {
  const { list, item } = given;
  const same = sameAs(db, holderId, given);
  const quantity = (same?.item.quantity ?? 0) + (item.quantity ?? 1);
  const limit = list === 'purse' ? mostCoins : highestCount;
  if (quantity > limit) refuse('input.tooBig', { limit });
  if (same) {
    replaceLine(db, holderId, same, { ...same.item, quantity });
    return;
  }
  const holder = holderOf(db, holderId);
  if (holdingsOf(db, holderId).filter((held) => held.list === list).length >= longestList)
    refuse('gear.full', { who: holder?.name ?? null, limit: longestList });
  // A weapon's figures only make sense in its own game.
  const { game: home } = homeOf(db, holderId);
  const game = item.quantity !== undefined && holder?.sheets[home] ? home : given.game;
  if (holder) saveList(db, holder, { ...given, game }, (items) => [...items, item]);
  else partyItems.insert(db, { game, list, item });
}

/** Gives what was taken. The line goes with the last of it. */
export function takeOut(db: Db, holderId: HolderId, from: Held, needed: number): Holding {
  const { game, list, item } = from;
  const { name, quantity: held = 1 } = item;
  if (needed > held) refuse('gear.tooFew', { who: holderOf(db, holderId)?.name ?? null, name, held, needed });
  replaceLine(db, holderId, from, needed < held ? { ...item, quantity: held - needed } : null);
  return { game, list, item: needed < held ? { ...item, quantity: needed } : item };
}
