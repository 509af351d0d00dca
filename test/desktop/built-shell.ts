import { EventEmitter } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import type { Push, Reply } from '@shared/bridge';
import { callChannel } from '@shared/channels';
import { scratchFolder } from '../table';
import { fakeElectron, type FakeItem, type FakeWindow } from './fake-electron';

type Options = Parameters<typeof fakeElectron>[0] & { args?: string[]; data?: string };

/** A copy of the build, beside a package named `electron` that is ours. */
function installBuild(names: string[]) {
  const root = scratchFolder();
  const fake = join(root, 'node_modules/electron');
  mkdirSync(fake, { recursive: true });
  for (const folder of ['out', 'resources']) cpSync(folder, join(root, folder), { recursive: true });
  symlinkSync(resolve('node_modules/better-sqlite3'), join(root, 'node_modules/better-sqlite3'), 'junction');
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(fake, 'package.json'), '{ "type": "module", "exports": "./index.js" }');
  writeFileSync(join(fake, 'index.js'), `export const { ${names.join(', ')} } = globalThis.fakeElectron;`);
  return root;
}

function itemsOf(menu: FakeItem[]): FakeItem[] {
  return menu.flatMap((item) => [item, ...itemsOf(item.submenu ?? [])]);
}

/** Loads the built main process against a fake Electron, which is not ready until `start`. */
export function loadShell({ args = [], data = scratchFolder(), ...options }: Options = {}) {
  const fake = fakeElectron({ documents: data, ...options });
  const root = installBuild(Object.keys(fake.electron));
  const argv = process.argv;
  // What the shell hears of its process, which must not be the tests' own.
  const ownProcess = new EventEmitter();
  const listen = vi.spyOn(process, 'on').mockImplementation((...args) => ownProcess.on(...args));
  vi.stubGlobal('fakeElectron', fake.electron);
  process.argv = ['paravent', `--data=${data}`, ...args];
  try {
    // `require` throws on a top-level await, which is what would hang the real Electron.
    createRequire(import.meta.url)(join(root, 'out/main/index.js'));
  } finally {
    process.argv = argv;
    listen.mockRestore();
    vi.unstubAllGlobals();
  }
  onTestFinished(() => void fake.electron.app.emit('will-quit', { preventDefault: vi.fn() }));

  const shell = {
    ...fake,
    data,
    ownProcess,
    get gm() {
      return fake.windows[0]!;
    },
    async start() {
      fake.becomeReady();
      await setImmediate();
      return shell;
    },
    reply: (window: FakeWindow, name: string, input = {}) =>
      fake.invoke(window, callChannel, name, input) as Promise<Reply>,
    async call(name: string, input = {}) {
      const reply = await shell.reply(shell.gm, name, input);
      if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.problem)}`);
      return reply.value;
    },
    newCampaign: (name = 'Test') =>
      shell.call('campaign.create', { name, game: 'sum', worldName: 'First' }) as Promise<string>,
    menuItems: () => itemsOf(fake.state.menu ?? shell.gm.menu),
    menuItem: (id: string) => shell.menuItems().find((item) => item.id === id)!,
    pushes: (window: FakeWindow) => window.webContents.send.mock.calls.map(([, push]) => push as Push),
  };
  return shell;
}

export function startShell(options?: Options) {
  return loadShell(options).start();
}
