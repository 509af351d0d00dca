import type { Db } from '@main/storage/db';

/** One of its rolls or its blow was told to the GM alone, as when either side was still hidden. */
export function isSecretAttack(db: Db, { id, entryId }: { id: number; entryId: number | null }): boolean {
  return (
    db.has('SELECT 1 FROM entry WHERE id = ? AND secret', entryId) ||
    db.has(
      'SELECT 1 FROM roll LEFT JOIN entry ON rollId = roll.id WHERE exchangeId = ? AND (roll.secret OR entry.secret)',
      id,
    )
  );
}
