import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { Failure, findOnPath, npm, onWindows, statusOf, tell } from './process.js';

const borrowedVersion = 24;

/** SQLite's addon needs Node-API 10, which came with Node 22.14. On anything older it crashes. */
const isRecentEnough = Number(process.versions.napi) >= 10;

function cacheFolder() {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'paravent');
  if (onWindows) return join(LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'Paravent', 'cache');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'paravent');
}

/** @param {string} folder */
async function nodeFromCondaForge(folder) {
  const micromamba = findOnPath('micromamba');
  if (!micromamba) return undefined;
  const prefix = join(folder, 'conda');
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `nodejs=${borrowedVersion}`];
  if ((await statusOf(micromamba, args)) !== 0) return undefined;
  return join(prefix, onWindows ? 'node.exe' : 'bin/node');
}

/**
 * npm's `node` package is an install script that fetches one of these. Naming it runs no script.
 * @param {string} folder
 */
export async function nodeFromNpm(folder, version = borrowedVersion) {
  const system = `${onWindows ? 'win' : process.platform}-${process.arch}`;
  const name = system === 'darwin-arm64' ? `node-bin-${system}` : `node-${system}`;
  const args = ['install', '--prefix', folder, '--ignore-scripts', '--prefer-offline', `${name}@${version}`];
  if ((await statusOf(...npm(process.execPath, args), { cwd: folder })) !== 0) return undefined;
  return join(folder, 'node_modules', name, 'bin', onWindows ? 'node.exe' : 'node');
}

async function borrowNode() {
  const cache = cacheFolder();
  // Written last, so that an interrupted download is never taken for a Node.
  const pointer = join(cache, `node-${borrowedVersion}-${process.arch}.txt`);
  const known = existsSync(pointer) && readFileSync(pointer, 'utf8');
  if (known && existsSync(known)) return known;

  tell(
    `Node ${process.versions.node} is too old for Paravent: borrowing Node ${borrowedVersion} into ${cache}…`,
  );
  const advice = `Install Node ${borrowedVersion}, or check the connection, and try again.`;
  let folder;
  try {
    mkdirSync(cache, { recursive: true });
    folder = mkdtempSync(join(cache, 'node-'));
  } catch {
    throw new Failure(
      `${cache} cannot be written to. Set XDG_CACHE_HOME to a folder that can, or install Node ${borrowedVersion}.`,
    );
  }
  for (const source of [nodeFromCondaForge, nodeFromNpm]) {
    const node = await source(folder);
    if (node && (await statusOf(node, ['--version'], { stdio: 'ignore' })) === 0) {
      writeFileSync(pointer, node);
      return node;
    }
  }
  rmSync(folder, { recursive: true, force: true });
  throw new Failure(`Node ${borrowedVersion} could not be borrowed. ${advice}`);
}

/** A Node that can run Paravent. From here on it is also first on the PATH, for whatever is started. */
export async function findNode() {
  const node = isRecentEnough ? process.execPath : await borrowNode();
  process.env.PATH = [dirname(node), process.env.PATH].join(delimiter);
  return node;
}
