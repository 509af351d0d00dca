import type { Holding } from '@shared/campaign/belongings';
import { fold } from '@shared/language/text';
import { putOnOtherSheet } from '@shared/messages/remarks';
import { inField, refuse } from '@shared/problems';
import { gameNames } from '@shared/rules/games';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { theParty } from '../roster/characters';
import { recordIfPlaying } from '../sessions/record';
import { worlds } from '../worlds/worlds';
import { holderOf, holdingsOf, homeOf, putIn, sameAs, takeOut, type Held, type HolderId } from './holdings';

/** The coin of that name in their purse, or else a coin of their world. With no name, that world's main one. */
export function coinFor(db: Db, holderId: HolderId, given: string): Holding {
  const { id: worldId, game, money } = homeOf(db, holderId);
  const name = given || money || inField('coin', () => refuse('purse.unnamed'));
  const main = !money || fold(name) === fold(money);
  const held = holdingsOf(db, holderId).filter(
    ({ list, item }) => list === 'purse' && fold(item.name) === fold(name),
  );
  const known = held.find(({ item }) => item.worldId === worldId) ?? held[0];
  return (
    known ?? { game, list: 'purse', item: { name: main ? money || name : name, worldId, quantity: 0, main } }
  );
}

/** Money or things that come from nowhere, or go nowhere: found, earned, spent, used up. */
export function changeCount(
  context: Context,
  holderId: HolderId,
  of: Holding,
  change: number,
  { reason = '', secret = false } = {},
): void {
  const { db } = context;
  const { list, item } = of;
  const holder = holderOf(db, holderId);
  const who = holder?.name ?? null;
  const held = sameAs(db, holderId, of);
  if (change > 0) putIn(db, holderId, { ...of, item: { ...item, quantity: change } });
  else
    takeOut(
      db,
      holderId,
      held ?? refuse('gear.tooFew', { who, name: item.name, held: 0, needed: -change }),
      -change,
    );
  // The first coin seen in a world names its money.
  const world = item.main ? worlds.find(db, 'id = ?', item.worldId) : undefined;
  if (world && !world.money) worlds.update(db, world.id, { money: item.name });

  const ofParty = !holder || holder.kind === 'player';
  const left = ofParty ? (held?.item.quantity ?? 0) + change : null;
  const told = { who, name: item.name, money: list === 'purse', change, left, reason };
  const circumstances = { subjects: holder ? [holder.id] : [], secret: secret || !ofParty };
  recordIfPlaying(context, { about: 'belongings', kind: 'counted', ...told }, circumstances);
  context.step.subject = who ?? item.name;
}

export function handOver(
  context: Context,
  fromId: HolderId,
  held: Held,
  quantity: number,
  toId: HolderId,
): void {
  const { db } = context;
  if (fromId === toId) refuse('gear.sameHolder');
  const [from, to] = [holderOf(db, fromId), holderOf(db, toId)];
  putIn(db, toId, takeOut(db, fromId, held, quantity));
  const { name } = held.item;
  if (to && held.item.quantity === undefined && held.game !== homeOf(db, toId).game)
    context.remarks.push(putOnOtherSheet(name, gameNames[held.game]));
  const told = {
    from: from?.name ?? null,
    to: to?.name ?? null,
    name,
    money: held.list === 'purse',
    quantity,
  };
  // What passes between two NPCs is the GM's business.
  const secret = [from, to].every((one) => one && one.kind !== 'player');
  const subjects = [fromId, toId].filter((id) => id !== null);
  recordIfPlaying(context, { about: 'belongings', kind: 'handed', ...told }, { subjects, secret });
  context.step.subject = name;
}

/** An equal share for each player character. What cannot be divided stays with the party. */
export function shareOut(context: Context, coins: Held): void {
  const { db } = context;
  const party = theParty(db).filter(({ sheets }) => Object.keys(sheets).length > 0);
  const share = Math.floor((coins.item.quantity ?? 0) / party.length);
  if (party.length === 0 || share === 0) refuse('purse.tooLittle');
  for (const { id } of party) handOver(context, null, sameAs(db, null, coins) ?? coins, share, id);
}
