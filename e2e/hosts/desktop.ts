import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { _electron, expect, type Page, type ViewportSize } from '@playwright/test';
import type { HostOptions, TestHost } from './host';

interface DesktopOptions extends HostOptions {
  executablePath: string;
  args: string[];
  locale: string | undefined;
  viewport: ViewportSize | null;
}

export async function startOnDesktop(options: DesktopOptions): Promise<TestHost> {
  const { executablePath, locale, viewport, dataFolder, savedFolder } = options;

  async function start() {
    const args = [...options.args, `--data=${dataFolder}`, `--lang=${locale}`];
    const electron = await _electron.launch({ executablePath, args, locale });
    electron.context().on('weberror', (error) => options.onError(error.error()));
    const page = await electron.firstWindow();
    if (viewport) await page.setViewportSize(viewport);
    await page.getByRole('main').waitFor();
    return { electron, page };
  }

  let running = await start();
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
    stop: () => running.electron.close(),
    async restart() {
      await running.electron.close();
      running = await start();
    },
    async savedFile(trigger) {
      mkdirSync(savedFolder, { recursive: true });
      const folder = mkdtempSync(savedFolder + sep);
      // Stands in for a GM who accepts the name that the native dialog offers.
      const asked = await running.electron.evaluateHandle(({ dialog }, prefix) => {
        const seen = { defaultPath: '' };
        Object.assign(dialog, {
          async showSaveDialog(_: unknown, { defaultPath }: typeof seen) {
            seen.defaultPath = defaultPath;
            return { canceled: false, filePath: prefix + defaultPath.split(/[/\\]/).pop() };
          },
        });
        return seen;
      }, folder + sep);
      await trigger();
      let name = '';
      await expect(async () => {
        name = basename(await asked.evaluate((seen) => seen.defaultPath));
        expect(name && existsSync(join(folder, name))).toBe(true);
      }).toPass({ timeout: 30_000 });
      return { name, path: join(folder, name) };
    },
    async playerWindow(trigger) {
      const [opened] = await Promise.all([running.electron.waitForEvent('window'), trigger()]);
      return opened;
    },
  };
}
