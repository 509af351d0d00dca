import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { openCampaignFile, type CampaignFile } from './campaign-file';
import type { Db } from './db';
import { checkHeader } from './disk';
import { blameFile, withFile } from './file-problems';
import { migrations } from './migrations';

async function lend(file: CampaignFile, read: (db: Db) => Promise<void>): Promise<void> {
  await read(file.db).finally(() => file.close());
}

/** Leaves the campaign as it is. One of an older format is migrated in a copy on disk, whatever its size. */
export async function openToRead(path: string, read: (db: Db) => Promise<void>): Promise<void> {
  const { format } = withFile(path, () => checkHeader(path));
  if (format === migrations.length) return lend(openCampaignFile(path), read);
  const folder = withFile(tmpdir(), () => mkdtempSync(join(tmpdir(), 'paravent-')));
  const copy = join(folder, 'copy');
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  // A reader such as `head` ends the process when it leaves.
  process.once('exit', remove);
  try {
    const original = new Database(path, { fileMustExist: true });
    await original.backup(copy).finally(() => original.close());
    // The original is its backup.
    await lend(
      openCampaignFile(copy, () => undefined),
      read,
    );
  } catch (error) {
    throw blameFile(copy, error);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
