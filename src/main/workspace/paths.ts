import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { campaignExtension } from '@main/storage/campaign-file';
import { fileNameOf } from '@main/transfer/file-name';

export const typedPath = z.string().trim().min(1).max(4000);

/** A path as people paste one: perhaps in quotes, perhaps from `~`, perhaps just a name in `folder`. */
export function resolvePath(folder: string, typed: string): string {
  const bare = typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, () => homedir());
  return resolve(folder, bare);
}

/** Where a campaign called `name` can go in `folder`, with a number if that is taken. */
export function freePath(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(
      folder,
      fileNameOf(name, copy > 1 ? ` ${copy}${campaignExtension}` : campaignExtension),
    );
    if (!existsSync(path)) return path;
  }
}
