import { randomUUID } from 'node:crypto';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { withFile } from '@main/storage/file-problems';
import { findPicture } from '@main/storage/pictures';

/** Random, so that nothing that the GM writes can pass for it. */
const mark = randomUUID();

/** The picture itself, as a `data:` URL that needs no escaping in JSON or in HTML. */
export function pictureUrl(db: Db, hash: string): string {
  const { mime, bytes } =
    withFile(db.connection.name, () => findPicture(db, hash)) ?? refuse('export.pictureGone');
  return `data:${mime.replace(/[^\w/]/g, '')};base64,${Buffer.from(bytes).toString('base64')}`;
}

/** Stands for a picture's URL until the text is written out, so that only one picture is in memory at a time. */
export function markPicture(hash: string): string {
  return mark + hash + mark;
}

export function markedPictures(text: string): string[] {
  return text.split(mark).filter((_, index) => index % 2 === 1);
}

/** The text in pieces, with `urlOf` each picture that it marks. */
export function* withPictures(text: string, urlOf: (hash: string) => string): Generator<string> {
  for (const [index, piece] of text.split(mark).entries()) yield index % 2 === 1 ? urlOf(piece) : piece;
}

/** In bytes, without reading it. */
export function pictureSize(db: Db, hash: string): number {
  return (
    db.get<{ size: number }>('SELECT length(bytes) AS size FROM picture WHERE hash = ?', hash)?.size ?? 0
  );
}
