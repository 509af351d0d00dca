import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { BrowserContext } from '@playwright/test';
import type { HostOptions, TestHost } from './host';
import { watchPageErrors } from './page-errors';

export async function startInBrowser(context: BrowserContext, options: HostOptions): Promise<TestHost> {
  watchPageErrors(context, options.onError);
  // `printed` stands in for the print dialog, and could not while that was open.
  await context.addInitScript('window.print = () => {}');
  // A browser allows it after a key or a click; the headless shell only when told.
  await context.grantPermissions(['clipboard-write']);
  const page = await context.newPage();

  async function start() {
    const args = ['out/main/cli.js', '--browser', '--no-open', '--data', options.dataFolder];
    const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(server, 'exit');
    const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    if (typeof url !== 'string') throw new Error('Paravent ended before it gave its address');
    await page.goto(url);
    await page.getByRole('main').waitFor();
    return async () => {
      try {
        await page.goto('about:blank');
      } finally {
        server.kill();
        await exited;
      }
    };
  }

  async function downloaded() {
    const download = await page.waitForEvent('download');
    const name = download.suggestedFilename();
    const path = join(options.savedFolder, name);
    await download.saveAs(path);
    return { name, path };
  }

  // What the GM gets by choosing “Save as PDF” in the browser's print dialog.
  async function printed() {
    const popup = await page.waitForEvent('popup');
    await popup.waitForURL(/\/files\//);
    const path = join(options.savedFolder, 'printed.pdf');
    await popup.pdf({ path, preferCSSPageSize: true, printBackground: true });
    const name = `${await popup.title()}.pdf`;
    await popup.close();
    return { name, path };
  }

  let stop = await start();
  return {
    page,
    stop: () => stop(),
    async restart() {
      await stop();
      stop = await start();
    },
    async savedFile(trigger) {
      const [file] = await Promise.all([Promise.race([downloaded(), printed()]), trigger()]);
      return file;
    },
    async playerWindow(trigger) {
      const [opened] = await Promise.all([context.waitForEvent('page'), trigger()]);
      return opened;
    },
  };
}
