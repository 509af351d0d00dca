import type { Db } from '@main/storage/db';
import { findPicture } from '@main/storage/pictures';

/** The picture itself, as a `data:` URL. */
export function pictureUrl(db: Db, hash: string): string | undefined {
  const picture = findPicture(db, hash);
  return picture && `data:${picture.mime};base64,${Buffer.from(picture.bytes).toString('base64')}`;
}
