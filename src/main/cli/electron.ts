import { execFile, type ExecFileException } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

/** Why the screen opens in a browser. */
export type Obstacle = 'noDisplay' | 'root' | 'notIncluded' | 'downloadFailed' | 'downloadSlow' | 'crashed';

function packageIn(root: string): string {
  return join(root, 'node_modules', 'electron');
}

/** Looked up by hand: importing `electron` from Node starts a download that has no time limit. */
export function installedElectron(root: string): string | null {
  const pointer = join(packageIn(root), 'path.txt');
  if (!existsSync(pointer)) return null;
  const binary = resolve(packageIn(root), 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(binary) ? binary : null;
}

/** What keeps Electron from opening a window here, binary or no binary. */
export function desktopObstacle(): Obstacle | null {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform !== 'linux') return null;
  if (!DISPLAY && !WAYLAND_DISPLAY) return 'noDisplay';
  // As root, Chromium starts only without its sandbox.
  return process.getuid?.() === 0 ? 'root' : null;
}

interface Download {
  /** In milliseconds. */
  timeLimit: number;
  onStart: () => void;
}

/** Downloads the binary if need be, but only once: a machine that cannot reach it must not wait at every start. */
export async function obtainElectron(
  root: string,
  download: Download,
): Promise<{ binary: string } | { obstacle: Obstacle }> {
  const installed = installedElectron(root);
  if (installed) return { binary: installed };
  const installer = join(packageIn(root), 'install.js');
  if (!existsSync(installer)) return { obstacle: 'notIncluded' };
  // Among the dependencies, so that it is forgotten when they change.
  const failure = join(root, 'node_modules', '.cache', 'paravent', 'electron-download-failed');
  if (existsSync(failure)) return { obstacle: 'downloadFailed' };

  download.onStart();
  const error = await new Promise<ExecFileException | null>((done) => {
    execFile(process.execPath, [installer], { timeout: download.timeLimit }, done);
  });
  const binary = installedElectron(root);
  if (binary) return { binary };
  await mkdir(dirname(failure), { recursive: true })
    .then(() => writeFile(failure, error?.message ?? ''))
    // In a folder that cannot be written to, the next start just tries again.
    .catch(() => undefined);
  return { obstacle: error?.killed ? 'downloadSlow' : 'downloadFailed' };
}
