import { chmodSync, constants, copyFileSync, truncateSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { blameFile, isWriteFailure } from './file-problems';

// Both fill a temporary file from the disk, so that a campaign of any size takes little memory.

/** Of the campaign that `connection` has open at `path`, even if that file has since been deleted. */
export function copyOpen(connection: Database.Database, path: string, temporary: string): void {
  truncateSync(temporary);
  try {
    connection.prepare('VACUUM INTO ?').run(temporary);
  } catch (error) {
    throw isWriteFailure(error) ? error : blameFile(path, error);
  }
}

/** Of a file that nothing writes to, such as a backup. */
export function copyClosed(path: string, temporary: string): void {
  copyFileSync(path, temporary, constants.COPYFILE_FICLONE);
  // The copy takes the mode of its source, which may be read-only.
  chmodSync(temporary, 0o600);
}
