import { z } from 'zod';
import { largestPictureInMegabytes } from '@shared/campaign/pictures';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { hasPicture, storePicture, type Picture } from '@main/storage/pictures';
import { command, type Context } from '../operation';

// By their first bytes, not by what the sender says. No SVG: it can hold a script.
const formats = [
  [/^\x89PNG/, 'image/png'],
  [/^\xff\xd8\xff/, 'image/jpeg'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^GIF8/, 'image/gif'],
] as const;

export const pictureHash = z.hash('sha256');

export function checkStored(db: Db, hash: string): void {
  if (!hasPicture(db, hash)) refuse('row.missing');
}

export function pictureOf(bytes: Uint8Array): Picture {
  if (bytes.length > largestPictureInMegabytes * 2 ** 20)
    refuse('picture.tooBig', { limit: largestPictureInMegabytes });
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const mime = formats.find(([signature]) => signature.test(start))?.[1] ?? refuse('picture.unreadable');
  return { mime, bytes: bytes as Picture['bytes'] };
}

export function addPicture({ db }: Pick<Context, 'db'>, base64: string): string {
  return storePicture(db, pictureOf(Buffer.from(base64, 'base64')));
}

export const pictureOperations = {
  /** Gives the hash to put in a portrait, a world or a library. That change is the one that undoes. */
  'picture.add': command(null, z.object({ base64: z.base64() }), (context, { base64 }) =>
    addPicture(context, base64),
  ),
};
