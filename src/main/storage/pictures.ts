import { createHash } from 'node:crypto';
import type { Db, Write } from './db';

export interface Picture {
  mime: string;
  bytes: Uint8Array<ArrayBuffer>;
}

const insert = 'INSERT INTO picture (hash, mime, bytes) VALUES (?, ?, ?) ON CONFLICT DO NOTHING';

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function hasPicture(db: Db, hash: string): boolean {
  return db.has('SELECT 1 FROM picture WHERE hash = ?', hash);
}

/** Gives the hash by which rows, and the URL `pictures/<hash>`, refer to it. */
export function storePicture(db: Db, { mime, bytes }: Picture): string {
  const hash = hashOf(bytes);
  db.run(insert, hash, mime, bytes);
  return hash;
}

export function picturesStoredBy(writes: Write[]): string[] {
  return writes.filter(({ sql }) => sql === insert).map(({ values: [hash] }) => hash as string);
}

export function findPicture(db: Db, hash: string): Picture | undefined {
  return db.get<Picture>('SELECT mime, bytes FROM picture WHERE hash = ?', hash);
}

/**
 * The one place that says where pictures are used: in the columns that the schema gives `REFERENCES picture`.
 * Text that names a picture needs a row of that kind too, or the picture is reclaimed.
 */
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

/** The hashes that nothing needs: neither the campaign, nor the display, nor any step that can be undone or redone. */
export function unusedPictures(db: Db): string[] {
  const used = picturesInUse(db);
  const stored = db.all<{ hash: string }>('SELECT hash FROM picture').map(({ hash }) => hash);
  const unused = new Set(stored.filter((hash) => !used.has(hash)));
  if (unused.size === 0) return [];
  for (const changes of db.connection.prepare<[], string>('SELECT changes FROM undo_step').pluck().iterate())
    for (const [hash] of changes.matchAll(/\b[\da-f]{64}\b/g)) unused.delete(hash);
  return [...unused];
}

export function deletePictures(db: Db, hashes: string[]): void {
  for (const hash of hashes) db.run('DELETE FROM picture WHERE hash = ?', hash);
}
