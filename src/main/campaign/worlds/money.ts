import type { World } from '@shared/campaign/worlds';
import type { Db } from '@main/storage/db';

/** Every purse that holds a world's main coin follows its name. While that is blank, they keep the last one. */
export function renameMoney(db: Db, { id, money }: World): void {
  if (!money) return;
  for (const table of ['party_item', 'left_gear']) {
    db.run(
      `UPDATE ${table} SET item = json_set(item, '$.name', ?) WHERE item ->> 'main' AND item ->> 'worldId' = ?`,
      money,
      id,
    );
  }
  const lines = db.all<{ holderId: number; path: string }>(
    `SELECT character.id AS holderId, format('$.%s.purse[%d].name', sheet.key, coin.key) AS path
     FROM character, json_each(sheets) AS sheet, json_each(sheet.value, '$.purse') AS coin
     WHERE coin.value ->> 'main' AND coin.value ->> 'worldId' = ?`,
    id,
  );
  for (const { holderId, path } of lines)
    db.run('UPDATE character SET sheets = json_set(sheets, ?, ?) WHERE id = ?', path, money, holderId);
}
