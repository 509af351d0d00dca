import { frozen } from '@shared/frozen';
import type { Game } from '@shared/rules/games';
import type { Db } from './db';

let made = 0;

/**
 * Makes a reading whose answer is shared until a part that it read changes. It is made once, outside any call, so
 * it has nothing to go by but the database and its ids, and cannot miss a dependency. Its answers are frozen.
 */
export function remembered<Ids extends (number | Game)[], Value>(
  read: (db: Db, ...ids: Ids) => Value,
): (db: Db, ...ids: Ids) => Value {
  const reading = ++made;
  return (db, ...ids) => db.recall(`${reading} ${ids.join()}`, () => frozen(read(db, ...ids)));
}
