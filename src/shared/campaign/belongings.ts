import { onOneLine } from '../language/text';
import type { Game } from '../rules/games';
import type { Sheet } from '../rules/sheets';

/** The lists of a sheet whose lines can change hands, and stay behind at a hop. */
export const itemLists = ['weapons', 'armour', 'gear', 'purse'] as const;
export type ItemList = (typeof itemLists)[number];

export const mostCoins = 999_999_999;

/** What the lines of those lists have in common. A weapon or an armour also has its figures, and no quantity. */
export type Item = Pick<Sheet['gear'][number], 'name' | 'worldId'> &
  Partial<Sheet['gear'][number] & Sheet['purse'][number]>;

export interface Holding {
  /** Of the sheet that it is on, or comes from. */
  game: Game;
  list: ItemList;
  item: Item;
}

/** “34 salt marks”, “Torch × 3”, “Rope”. A coin's name is a plural, and no rule finds its singular. */
export function itemText(list: ItemList, { name, quantity = 1 }: Pick<Item, 'name' | 'quantity'>): string {
  if (list === 'purse') return quantity === 1 ? `1 × ${name}` : `${quantity} ${name}`;
  return quantity === 1 ? name : `${name} × ${quantity}`;
}

/** “Torch × 3 (smells of pitch)” */
export function describedItem(item: Item): string {
  const description = onOneLine(item.description?.trim() ?? '');
  return itemText('gear', item) + (description ? ` (${description})` : '');
}
