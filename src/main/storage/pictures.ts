import { createHash } from 'node:crypto';
import type { Db } from './db';

export interface Picture {
  mime: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Gives the hash by which rows, and the URL `pictures/<hash>`, refer to it. */
export function storePicture(db: Db, { mime, bytes }: Picture): string {
  const hash = createHash('sha256').update(bytes).digest('hex');
  db.run(
    'INSERT INTO picture (hash, mime, bytes) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
    hash,
    mime,
    bytes,
  );
  return hash;
}

export function findPicture(db: Db, hash: string): Picture | undefined {
  return db.get<Picture>('SELECT mime, bytes FROM picture WHERE hash = ?', hash);
}

/** The columns that refer to a picture, from the schema's foreign keys: a new one is covered with no code. */
function pictureColumns(db: Db): { table: string; column: string }[] {
  return db.all(
    `SELECT name AS "table", "from" AS "column" FROM sqlite_schema JOIN pragma_foreign_key_list(name) AS reference
     WHERE type = 'table' AND reference."table" = 'picture'`,
  );
}

/** The hashes that the campaign's rows use, or those of `tables`. Those that only its undo history uses are not among them. */
export function picturesInUse(db: Db, tables?: string[]): Set<string> {
  const columns = pictureColumns(db).filter(({ table }) => tables?.includes(table) ?? true);
  const rows = columns.flatMap(({ table, column }) =>
    db.all<{ hash: string }>(`SELECT "${column}" AS hash FROM ${table} WHERE "${column}" IS NOT NULL`),
  );
  return new Set(rows.map(({ hash }) => hash));
}
