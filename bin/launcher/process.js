// The launcher runs before anything is installed, on whatever Node is there: it imports only Node's own modules.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const onWindows = process.platform === 'win32';

/** Ends the launch with advice, not a stack. No message: the program that failed has said why. */
export class Failure extends Error {
  constructor(message = '', status = 1) {
    super(message);
    this.status = status;
  }
}

/**
 * The launcher's own words go to standard error, so that Paravent's output can be piped.
 * @param {string} line
 */
export function tell(line) {
  process.stderr.write(`${line}\n`);
}

/** @param {() => Promise<void>} main */
export async function launch(main) {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.message) tell(error.message);
    process.exitCode = error.status;
  }
}

/** @param {string} name */
export function findOnPath(name) {
  const files = (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, onWindows ? `${name}.exe` : name));
  return files.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** @type {NodeJS.Signals[]} */
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs a program to its end, without a shell, and gives its status. By default it cannot ask a question, and
 * all that it prints goes to standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export async function statusOf(program, args, options) {
  const child = spawn(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  let stopped = false;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    stopped = true;
    // Windows gives Ctrl+C to the child too, and `kill` there would leave it no time to close its file.
    if (!onWindows) child.kill(signal);
  };
  for (const signal of stopSignals) process.on(signal, passOn);
  const [status] = await once(child, 'exit').catch((error) => {
    tell(`${program} could not be started: ${error.message}`);
    return [1];
  });
  for (const signal of stopSignals) process.off(signal, passOn);
  // Asked to stop: no next step, and no second try.
  if (stopped) throw new Failure('', status ?? 130);
  return status ?? 1;
}

/**
 * As `statusOf`, for a step that must succeed.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions & { advice?: string }} [options]
 */
export async function run(program, args, { advice, ...options } = {}) {
  const status = await statusOf(program, args, options);
  if (status !== 0) throw new Failure(advice, status);
}

/**
 * The command for npm. Its script is run directly, since on Windows `npm` is a batch file that needs a shell.
 * @param {string} node
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npm(node, args) {
  const script = join('node_modules', 'npm', 'bin', 'npm-cli.js');
  const folders = [dirname(process.execPath), ...(process.env.PATH ?? '').split(delimiter)];
  const found = [
    process.env.npm_execpath ?? '',
    ...folders.flatMap((folder) => [join(folder, script), join(folder, '..', 'lib', script)]),
  ].find((file) => file.endsWith('npm-cli.js') && existsSync(file));
  // These undo what an outer `npm pack --dry-run` or `npm install --global` hands down.
  const all = [...args, '--no-dry-run', '--no-global', '--no-audit', '--no-fund', '--loglevel=error'];
  return found ? [node, [found, ...all]] : ['npm', all];
}
