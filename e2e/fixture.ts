import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test as base, expect, type Page } from '@playwright/test';
import { Gm } from './gm';

async function startInBrowser(page: Page, dataFolder: string) {
  const args = ['out/main/cli.js', '--browser', '--no-open', '--data', dataFolder];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [url] = await once(createInterface(server.stdout), 'line');
  await page.goto(url);
  await page.getByRole('main').waitFor();
  return async () => {
    await page.goto('about:blank');
    server.kill();
    await once(server, 'exit');
  };
}

/** The built app on a real SQLite file in a data folder of its own. Any error in the page fails the spec. */
export const test = base.extend<{ gm: Gm }>({
  gm: async ({ page }, use, testInfo) => {
    const dataFolder = testInfo.outputPath('data');
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    let stop = await startInBrowser(page, dataFolder);
    await use(
      new Gm(page, dataFolder, async () => {
        await stop();
        stop = await startInBrowser(page, dataFolder);
      }),
    );
    await stop();
    expect(errors).toEqual([]);
  },
});

export { expect };
