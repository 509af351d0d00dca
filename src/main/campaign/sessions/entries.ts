import type { Entry } from '@shared/journal/entry';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';

export const entries = table<Entry>('entry', { json: ['facts'], flags: ['secret', 'starred', 'struck'] });

export function appendEntry(db: Db, entry: Partial<Entry>, subjects: number[]): Entry {
  const saved = entries.insert(db, entry);
  for (const characterId of new Set(subjects)) {
    db.run('INSERT INTO entry_subject (entryId, characterId) VALUES (?, ?)', saved.id, characterId);
  }
  return saved;
}

export function strikeEntriesOf(db: Db, rollId: number): void {
  db.run('UPDATE entry SET struck = 1 WHERE rollId = ?', rollId);
}

/** Newest first. */
export function latestEntries(db: Db, limit: number): Entry[] {
  return entries.where(db, 'true ORDER BY id DESC LIMIT ?', limit);
}
