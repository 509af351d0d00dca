import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, npm, root, run, tell } from './process.js';

/** An installed copy comes built, without its sources. */
export const isCheckout = existsSync(join(root, 'electron.vite.config.ts'));

const modules = join(root, 'node_modules');

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Compares the lockfile with npm's own record, so that an install made by hand counts too. */
function isInstalled() {
  const record = join(modules, '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(root, 'package-lock.json')).packages).every(([path, wanted]) =>
    installed[path] ? installed[path].version === wanted.version : !path || wanted.optional,
  );
}

/** @param {string} node */
export async function install(node) {
  if (isInstalled()) return;
  // `npm ci` would empty the folder that the link leads to.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Failure('node_modules is a link, and does not match the lockfile. Update it where it lives.');
  }
  tell('Installing the dependencies…');
  // No script is needed, and npm would try to compile SQLite's addon, which comes built.
  await run(...npm(node, ['ci', '--ignore-scripts', '--include=dev', '--prefer-offline']), {
    advice: 'The dependencies could not be installed. Check the connection, and try again.',
  });
}

/**
 * The script behind a package's command, for Node to run: what npm puts in `.bin` needs a shell on Windows.
 * @param {string} name
 */
export function tool(name, command = name) {
  const { bin } = readJson(join(modules, name, 'package.json'));
  return join(modules, name, typeof bin === 'string' ? bin : bin[command]);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function statesOf(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || path.endsWith('.test.ts')) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => statesOf(join(path, name)));
}

/** @param {string} node */
async function build(node) {
  const sources = [
    'src',
    'resources',
    'package.json',
    'package-lock.json',
    'electron.vite.config.ts',
    'scripts/icon-components.ts',
    'svelte.config.js',
  ];
  const states = sources.flatMap((source) => statesOf(join(root, source)));
  const fingerprint = createHash('sha256').update(states.join('\n')).digest('hex');
  // Any other build empties this folder, and the stamp goes with it.
  const stamp = join(root, 'out', 'main', '.sources');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  tell('Building Paravent…');
  await run(node, [tool('electron-vite'), 'build', '--logLevel', 'warn']);
  writeFileSync(stamp, fingerprint);
}

/**
 * Installs if the lockfile has changed, and builds if the sources have.
 * @param {string} node
 */
export async function prepareCheckout(node) {
  await install(node);
  await build(node);
}
