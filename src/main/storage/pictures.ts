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
