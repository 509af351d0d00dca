import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { refuse } from '@shared/problems';
import { withFile } from './file-problems';
import { migrations } from './migrations';
import { fillWholeSync } from './whole-file';

/** “PRVT”. */
export const applicationId = 0x50525654;

/** Changes when anything writes to the file, replaces it or takes it away. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs].join();
  } catch {
    return 'gone';
  }
}

/** Refuses what is not a campaign that we can read. By hand, since SQLite may write to a file just by opening it. */
export function checkHeader(path: string): { format: number } {
  if (!existsSync(path)) refuse('file.missing', { path });
  if (!statSync(path).isFile()) refuse('file.foreign', { path });
  const header = Buffer.alloc(100);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  const ours =
    header.toString('latin1', 0, 15) === 'SQLite format 3' && header.readInt32BE(68) === applicationId;
  if (!ours) refuse('file.foreign', { path });
  const format = header.readInt32BE(60);
  if (format > migrations.length) refuse('file.newer', { path });
  if (format < 1) refuse('file.damaged', { path });
  return { format };
}

/** All or nothing. By the end of `fill`, no connection may be writing to `path`. */
export function fillCampaign<Value>(path: string, fill: (temporary: string) => Value): Value {
  if (!existsSync(dirname(path))) withFile(path, () => mkdirSync(dirname(path), { recursive: true }));
  return fillWholeSync(path, (temporary) => {
    const value = fill(temporary);
    // SQLite would roll an earlier file's journal back into this one, and corrupt it.
    rmSync(`${path}-journal`, { force: true });
    return value;
  });
}

export function fillNew(path: string, fill: (temporary: string) => void): void {
  if (existsSync(path)) refuse('file.exists', { path });
  fillCampaign(path, fill);
}

export function writeNew(path: string, bytes: Buffer): void {
  fillNew(path, (temporary) => writeFileSync(temporary, bytes));
}
