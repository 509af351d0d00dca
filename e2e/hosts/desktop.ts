import { existsSync, mkdirSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { expect, type ElectronApplication, type Page, type ViewportSize } from '@playwright/test';
import type { HostOptions, TestHost } from './host';
import { watchPageErrors } from './page-errors';

interface DesktopOptions extends HostOptions {
  /** Starts Electron, or its stand-in. */
  launch: (args: string[]) => Promise<ElectronApplication>;
  locale: string | undefined;
  viewport: ViewportSize | null;
}

/**
 * Runs in the main process. No spec can reach a native dialog, so each is answered here, by a GM who accepts the
 * name that is offered, opens nothing, and closes whatever the warning. It also notes what specs cannot see.
 */
function stubNatives({ dialog, Menu }, folder: string) {
  const { mkdtempSync } = process.getBuiltinModule('node:fs');
  const { basename, join } = process.getBuiltinModule('node:path');
  const seen = { saved: [] as string[], errors: [] as string[], menu: [] };
  Object.assign(globalThis, { seen });
  Object.assign(dialog, {
    async showSaveDialog(_: unknown, { defaultPath }) {
      const filePath = join(mkdtempSync(folder), basename(defaultPath));
      seen.saved.push(filePath);
      return { canceled: false, filePath };
    },
    showOpenDialog: async () => ({ canceled: true, filePaths: [] }),
    showMessageBox: async (_: unknown, { buttons }) => ({ response: buttons.length - 1 }),
    showErrorBox: console.error,
  });
  const build = Menu.buildFromTemplate.bind(Menu);
  Menu.buildFromTemplate = (template) => {
    // Electron builds each submenu by this call too.
    seen.menu.unshift(...template.flatMap((item) => item.submenu ?? []));
    return build(template);
  };
  // The app only logs these.
  for (const event of ['uncaughtException', 'unhandledRejection']) {
    process.on(event, (error) => seen.errors.push(error?.stack ?? String(error)));
  }
}

export async function startOnDesktop(options: DesktopOptions): Promise<TestHost> {
  const { locale, viewport, dataFolder, savedFolder, onError } = options;
  mkdirSync(savedFolder, { recursive: true });

  async function start() {
    const electron = await options.launch([`--data=${dataFolder}`, `--lang=${locale}`]);
    watchPageErrors(electron.context(), onError);
    const page = await electron.firstWindow();
    await electron.evaluate(stubNatives, savedFolder + sep);
    if (viewport) await page.setViewportSize(viewport);
    await page.getByRole('main').waitFor();
    return { electron, page };
  }

  let running = await start();
  const seen = (list: string): Promise<string[]> =>
    running.electron.evaluate((_, name) => globalThis.seen[name], list);

  async function stop() {
    for (const error of await seen('errors')) onError(new Error(`In the main process: ${error}`));
    await running.electron.close();
  }

  return {
    // A restart makes a new window. This stands for whichever is current, as a browser's tab would.
    page: new Proxy(running.page, {
      get(_, key: keyof Page) {
        const member = running.page[key];
        return typeof member === 'function' && String(key) !== 'constructor'
          ? member.bind(running.page)
          : member;
      },
    }),
    stop,
    async restart() {
      await stop();
      running = await start();
    },
    async savedFile(trigger) {
      const earlier = (await seen('saved')).length;
      await trigger();
      let path = '';
      await expect(async () => {
        path = (await seen('saved'))[earlier] ?? '';
        expect(existsSync(path)).toBe(true);
      }).toPass({ timeout: 30_000, intervals: [50] });
      return { name: basename(path), path };
    },
    async playerWindow(trigger) {
      const [opened] = await Promise.all([running.electron.waitForEvent('window'), trigger()]);
      return opened;
    },
    chooseInMenu: (id) =>
      running.electron.evaluate((_, wanted) => {
        const item = globalThis.seen.menu.find((candidate) => candidate.id === wanted);
        if (item.enabled !== false) item.click();
        return item.label;
      }, id),
  };
}
