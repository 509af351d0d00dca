// Installs Paravent outside the checkout, as a user would, and uses it: from a tarball and from the git
// repository (so, as last committed), on Node 20 and 24.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { nodeFromNpm } from '../bin/launcher/node.js';
import { launch, npm, onWindows, root, run } from '../bin/launcher/process.js';

const line = 'The ferry never came';
const oldArchive = join(root, 'test/formats/1.json');
const browser = await chromium.launch({ executablePath: process.env.PARAVENT_CHROMIUM });
const scratch = mkdtempSync(join(tmpdir(), 'paravent-package-'));

/**
 * The id of every row, by table, and the pictures.
 * @param {string} archive
 * @returns {Record<string, unknown>}
 */
function contentsOf(archive) {
  /** @type {{ tables: Record<string, { id: number }[]>, pictures: unknown }} */
  const { tables, pictures } = JSON.parse(readFileSync(archive, 'utf8'));
  const ids = Object.entries(tables).map(([table, rows]) => [table, rows.map(({ id }) => id)]);
  return { ...Object.fromEntries(ids), pictures };
}

/** @param {string} archive */
function assertWhole(archive) {
  const now = contentsOf(archive);
  for (const [name, before] of Object.entries(contentsOf(oldArchive)))
    assert.deepEqual(now[name], before, name);
}

/**
 * @param {string} node
 * @param {string} source
 */
async function check(node, source) {
  const cwd = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  // Nothing of this checkout's npm run may reach the user's project.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(path|npm_config_local_prefix)$/i.test(name),
  );
  const PATH = [dirname(node), process.env.PATH].join(delimiter);
  const options = { cwd, env: { ...Object.fromEntries(inherited), PATH } };
  await run(...npm(node, ['install', '--prefer-offline', source]), options);
  assert(existsSync(join(cwd, 'node_modules/.bin/paravent')), 'npm made no paravent command');

  const command = join(cwd, 'node_modules/paravent/bin/paravent.js');
  /** @param {string[]} args */
  const paravent = (...args) => execFileSync(node, [command, ...args], { ...options, encoding: 'utf8' });
  paravent('new', 'Evening.paravent', '--lang', 'en');

  const args = [command, 'Evening.paravent', '--no-open', '--data', 'data'];
  const server = spawn(node, args, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    assert.match(String(url), /^http:\/\/127\.0\.0\.1:\d+\//);
    const page = await browser.newPage({ locale: 'en-GB' });
    await page.goto(url);
    await page.getByRole('navigation', { name: 'Pages' }).waitFor();
    await page.evaluate(`paravent.call('session.start', {})`);
    await page.evaluate(`paravent.call('journal.write', { text: '${line}' })`);
    await page.close();
  } finally {
    // Windows has no signal for the launcher to pass on.
    if (onWindows) spawn('taskkill', ['/pid', String(server.pid), '/t', '/f']);
    else server.kill();
    await exited;
  }

  assert.match(paravent('export', 'Evening.paravent', '--session', '1', '--lang', 'en'), new RegExp(line));

  copyFileSync(join(root, 'test/formats/1.paravent'), join(cwd, 'Old.paravent'));
  paravent('restore', oldArchive, 'Restored.paravent');
  for (const file of ['Old.paravent', 'Restored.paravent']) {
    paravent('export', file, '--out', 'Again.json');
    assertWhole(join(cwd, 'Again.json'));
  }

  assert.match(paravent('invent', '--genre', 'pirates', '--lang', 'en', '--seed', '7'), /^## Factions$/m);
  paravent('new', 'Example.paravent', '--example');
  const { runs, win, loss, draw } = JSON.parse(
    paravent('forecast', 'Example.paravent', '--runs', '200', '--json'),
  );
  assert.deepEqual([runs, Math.round(100 * (win + loss + draw))], [200, 100]);
}

await launch(async () => {
  try {
    await run(...npm(process.execPath, ['pack', '--pack-destination', scratch]));
    const sources = {
      'the tarball': join(scratch, String(readdirSync(scratch)[0])),
      'the git repository': `git+${pathToFileURL(root).href.replace(/\/$/, '')}`,
    };
    for (const version of [20, 24]) {
      const node = await nodeFromNpm(mkdtempSync(join(scratch, 'node-')), version);
      assert(node, `Node ${version} could not be downloaded`);
      for (const [name, source] of Object.entries(sources)) {
        await check(node, source);
        console.log(
          `Node ${version}, from ${name}: opens the screen and format 1, exports, invents and forecasts.`,
        );
      }
    }
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true, force: true });
  }
});
