import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, type TestContext } from 'vitest';
import { windowsLock } from './windows-lock';

const folders: string[] = [];

/** Until the end of the test. By its real path, which macOS and Windows do not give for the temporary folder. */
export function scratchFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'paravent-')));
  folders.push(folder);
  return folder;
}

export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** For a test that moves, replaces or deletes an open campaign, as only macOS and Linux allow. */
export function allowTakingOpenFiles({ skip }: TestContext) {
  skip(process.platform === 'win32', 'Windows lets nobody take an open file away');
  windowsLock.on = false;
  onTestFinished(() => void (windowsLock.on = true));
}
