// What stands behind each npm script: `node scripts/run.js TASK [arguments for its tool]`.
import { join } from 'node:path';
import { install, prepareCheckout, tool } from '../bin/launcher/checkout.js';
import { findNode } from '../bin/launcher/node.js';
import { Failure, launch, root, run } from '../bin/launcher/process.js';
import { provideChromium } from './chromium.js';

const [name = '', ...extra] = process.argv.slice(2);

// The tests start the app hundreds of times.
if (['test', 'unit', 'e2e'].includes(name))
  process.env.NODE_COMPILE_CACHE ??= join(root, 'node_modules', '.cache', 'compiled');

await launch(async () => {
  const node = await findNode();
  await install(node);

  /** @param {string[]} args */
  const runNode = (...args) => run(node, args, { stdio: 'inherit' });
  const build = () => prepareCheckout(node);
  const unit = (args = extra) => runNode(tool('vitest'), 'run', ...args);
  const e2e = (args = extra) => runNode(tool('@playwright/test', 'playwright'), 'test', ...args);
  const electron = () =>
    run(node, [tool('electron', 'install-electron')], { advice: 'Electron could not be downloaded.' });

  /** @param {() => Promise<void>} task */
  const withBrowser = (task) => async () => {
    await build();
    await provideChromium(node);
    await task();
  };

  /** @type {Record<string, () => Promise<void>>} */
  const tasks = {
    build,
    electron,
    test: withBrowser(async () => {
      // Arguments are filters, which may match the files of only one of the two.
      await unit(extra.length > 0 ? [...extra, '--passWithNoTests'] : []);
      await e2e(extra.length > 0 ? [...extra, '--pass-with-no-tests'] : []);
    }),
    unit: withBrowser(unit),
    e2e: withBrowser(e2e),
    bench: withBrowser(() => runNode('scripts/run-typescript.js', 'scripts/bench/main.ts', ...extra)),
    screenshots: withBrowser(() => runNode('scripts/run-typescript.js', 'scripts/screenshots.ts', ...extra)),
    icons: withBrowser(() => runNode('scripts/icons.js')),
    package: withBrowser(() => runNode('scripts/check-package.js')),
    async dist() {
      await build();
      await runNode('scripts/dist.js');
    },
    async dev() {
      await electron();
      // Code that is being written keeps away from real campaigns.
      await runNode(tool('electron-vite'), 'dev', ...extra, '--', '--data=.dev-data');
    },
    async lint() {
      await Promise.all([
        runNode(tool('eslint'), '--max-warnings', '0', ...extra),
        runNode(tool('prettier'), '--check', '.'),
      ]);
    },
    format: () => runNode(tool('prettier'), '--write', '--log-level', 'warn', '.'),
    async check() {
      await runNode(tool('typescript', 'tsc'), '--project', 'scripts');
      // All of `src`, and not only the components.
      await runNode(tool('svelte-check'), '--fail-on-warnings', ...extra);
    },
    knip: () => runNode(tool('knip'), ...extra),
  };

  const task = tasks[name];
  if (!task) throw new Failure(`“${name}” is not a task. The tasks are: ${Object.keys(tasks).join(', ')}.`);
  await task();
});
