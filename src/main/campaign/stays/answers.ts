import type { Db } from '@main/storage/db';
import { currentStay } from '../worlds/worlds';

/** Each is asked once in a stay: `clock` and `looseEnd` once for each. */
export type Question = 'nextWorld' | 'return' | 'clock' | 'looseEnd';

export function isAnswered(db: Db, about: Question, subjectId = 0): boolean {
  const sql = 'SELECT 1 FROM reminder WHERE stayId = ? AND about = ? AND subjectId = ?';
  return db.has(sql, currentStay(db).id, about, subjectId);
}

/** False if it already was. */
export function markAnswered(db: Db, about: Question, subjectId = 0): boolean {
  const sql = 'INSERT INTO reminder (stayId, about, subjectId) VALUES (?, ?, ?) ON CONFLICT DO NOTHING';
  return db.run(sql, currentStay(db).id, about, subjectId).changes > 0;
}
