import type { Db } from '@main/storage/db';
import type { Source, Thing } from '../kinds';
import {
  isCurrent,
  isLinkable,
  linkingTo,
  rebuildIndex,
  recipeOf,
  refresh,
  sources,
  type Indexed,
} from './indexing';

const indexTables = ['search', 'search_journal', 'search_name', 'search_row', 'search_recipe'];

/** A search never writes to the file. If its index is outdated, temporary tables of the same names hide it. */
export function makeSearchable(db: Db): void {
  if (isCurrent(db)) return;
  for (const table of indexTables) {
    const { sql = '' } = db.get<{ sql: string }>('SELECT sql FROM sqlite_schema WHERE name = ?', table) ?? {};
    db.connection.exec(sql.replace('TABLE ', 'TABLE IF NOT EXISTS temp.'));
  }
  Array.from(rebuildIndex(db));
}

/** They report a row only if its words change: the commonest change to a sheet is a wound, which adds none. */
function triggersOf(db: Db, kind: Indexed, { table, name, text, only = 'true' }: Source): string {
  const words = `json_array(${only}, ${name}, ${text})`;
  const columns = db
    .all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table)
    .map((column) => column.name)
    .filter((column) => new RegExp(`\\b${column}\\b`).test(words));
  const valueOf = (sql: string, row: string): string =>
    `(SELECT ${sql} FROM (SELECT ${columns.map((column) => `${row}."${column}" AS "${column}"`).join()}))`;
  const differs = (sql: string): string => `${valueOf(sql, 'OLD')} IS NOT ${valueOf(sql, 'NEW')}`;
  const trigger = (event: string, when: string, values: string): string =>
    `CREATE TEMP TRIGGER index_${kind}_${event} AFTER ${event} ${when}
     BEGIN SELECT words_changed('${kind}', ${values}); END;`;
  return (
    trigger('INSERT', `ON ${table}`, 'NEW.id, true') +
    trigger(
      'UPDATE',
      `OF "${columns.join('","')}" ON ${table} WHEN ${differs(words)}`,
      `NEW.id, ${differs(name)}`,
    ) +
    trigger('DELETE', `ON ${table}`, 'OLD.id, true')
  );
}

/**
 * For `CampaignFile.keepIndex`. Temporary triggers, generated from the registry, note whatever changes a row's
 * words: a command, an undo or a cascade. What a refused command noted is only indexed once more.
 */
export function searchIndex(db: Db): () => void {
  for (const table of indexTables) db.connection.exec(`DROP TABLE IF EXISTS temp.${table}`);
  if (!isCurrent(db)) Array.from(rebuildIndex(db));

  const recipe = recipeOf(db);
  const changed = new Map<Indexed, Set<number>>();
  const renamed: Thing[] = [];
  const note = (kind: Indexed, id: number): void =>
    void changed.set(kind, (changed.get(kind) ?? new Set<number>()).add(id));
  db.connection.function('words_changed', (kind: Indexed, id: number, nameChanged: number) => {
    note(kind, id);
    if (nameChanged && isLinkable(kind)) renamed.push({ kind, id });
    return null;
  });
  for (const [kind, source] of sources) db.connection.exec(triggersOf(db, kind, source));

  return () => {
    if (changed.size === 0) return;
    // For a backup that replays this command, and whose own index was made another way.
    db.run('DELETE FROM search_recipe WHERE digest <> ?', recipe);
    for (const { kind, id } of renamed.splice(0).flatMap((target) => linkingTo(db, target))) note(kind, id);
    for (const [kind, ids] of changed) refresh(db, kind, [...ids]);
    changed.clear();
  };
}
