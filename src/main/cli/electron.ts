import { execFile, spawn, type ChildProcess, type ExecFileException } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { quitMessage } from '@shared/channels';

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

/** `quit` is as if the GM closed the window: what is being typed is saved, and the campaign backed up. */
export function startElectron(
  binary: string,
  args: string[],
  output: NodeJS.WriteStream,
): { child: ChildProcess; quit: () => unknown } {
  // Terminals inside Electron apps can set this, and it would turn ours into a plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  if (process.platform !== 'win32') {
    const child = spawn(binary, args, { env, stdio: ['ignore', output, process.stderr] });
    return { child, quit: () => child.kill() };
  }
  // Windows has no signals: `kill` ends Electron on the spot, and so does Ctrl+C if it shares our console.
  const child = spawn(binary, args, {
    env: { ...env, ELECTRON_NO_ATTACH_CONSOLE: '1' },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  child.stdout?.pipe(output);
  child.stderr?.pipe(process.stderr);
  // It fails only if the app is ending already.
  return { child, quit: () => child.send(quitMessage, () => undefined) };
}
