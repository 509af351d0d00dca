import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { tool } from '../bin/launcher/checkout.js';
import { Failure, findOnPath, onWindows, root, statusOf, tell } from '../bin/launcher/process.js';

function usualPlaces() {
  if (onWindows) {
    const programs = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
    const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
      (name) => process.env[name] ?? [],
    );
    return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  if (process.platform === 'darwin') {
    return ['Chromium', 'Google Chrome', 'Microsoft Edge'].flatMap((name) =>
      ['/', homedir()].map((folder) => join(folder, 'Applications', `${name}.app`, 'Contents/MacOS', name)),
    );
  }
  // The headless shell opens a page in half the time: it has no browser window to build around it.
  // Ubuntu's Chromium is a snap, which cannot read the tests' files, or a stub that only offers to install it.
  return [
    'chromium-headless-shell',
    'google-chrome',
    'google-chrome-stable',
    'chromium',
    'chromium-browser',
    'microsoft-edge',
  ]
    .flatMap((name) => findOnPath(name) ?? [])
    .filter((path) => {
      const { status, stdout } = spawnSync(path, ['--version'], { encoding: 'utf8' });
      return status === 0 && !stdout.includes('snap');
    });
}

/** @param {string} node */
function installedBrowser(node) {
  const askPlaywright = ['--print', "require('@playwright/test').chromium.executablePath()"];
  const playwrights = () => spawnSync(node, askPlaywright, { cwd: root, encoding: 'utf8' }).stdout.trim();
  return usualPlaces().find(existsSync) ?? [playwrights()].find(existsSync);
}

async function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await statusOf('apt-get', ['update', '-qq'], options);
  for (const name of ['chromium-headless-shell', 'chromium']) {
    await statusOf('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', name], options);
    if (findOnPath(name)) return;
  }
}

/** @param {string} node */
async function installFromPlaywright(node) {
  await statusOf(node, [tool('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium']);
}

/** @param {string} node */
async function installBrowser(node) {
  tell('No Chromium, Chrome or Edge was found: installing Chromium…');
  for (const install of [installFromDebian, installFromPlaywright]) {
    await install(node);
    const browser = installedBrowser(node);
    if (browser) return browser;
  }
  throw new Failure('Chromium could not be installed. Install it, Chrome or Edge, or set PARAVENT_CHROMIUM.');
}

/**
 * Finds or installs a browser, and names it in PARAVENT_CHROMIUM for whatever is started next.
 * @param {string} node
 */
export async function provideChromium(node) {
  const given = process.env.PARAVENT_CHROMIUM;
  if (given && !existsSync(given)) throw new Failure(`PARAVENT_CHROMIUM names ${given}, which is not there.`);
  process.env.PARAVENT_CHROMIUM = given || (installedBrowser(node) ?? (await installBrowser(node)));
}
