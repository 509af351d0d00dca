import { test as base, expect, type TestInfo } from '@playwright/test';
import { desktopObstacle, installedElectron } from '@main/cli/electron';
import { Gm } from './gm';
import { startInBrowser } from './hosts/browser';
import { startOnDesktop } from './hosts/desktop';
import type { HostOptions, TestHost } from './hosts/host';

const { PARAVENT_APP: packagedApp, PARAVENT_HOST: wanted } = process.env;
const executablePath = packagedApp ?? installedElectron('.');
const onDesktop = wanted ? wanted === 'desktop' : executablePath && !desktopObstacle();

async function play(
  start: (options: HostOptions) => Promise<TestHost>,
  use: (gm: Gm) => Promise<void>,
  testInfo: TestInfo,
) {
  const dataFolder = testInfo.outputPath('data');
  const errors: string[] = [];
  const host = await start({
    dataFolder,
    savedFolder: testInfo.outputPath('saved'),
    onError: (error) => errors.push(error.stack ?? error.message),
  });
  await use(new Gm(host, dataFolder));
  await host.stop();
  expect(errors).toEqual([]);
}

const inBrowser = base.extend<{ gm: Gm }>({
  gm: ({ context }, use, testInfo) => play((options) => startInBrowser(context, options), use, testInfo),
});

const inElectron = base.extend<{ gm: Gm }>({
  gm: ({ locale, viewport }, use, testInfo) => {
    if (!executablePath) throw new Error('Electron is not downloaded: run `npm run electron`');
    const desktop = { executablePath, args: packagedApp ? [] : ['.'], locale, viewport };
    return play((options) => startOnDesktop({ ...options, ...desktop }), use, testInfo);
  },
});

/**
 * The built app on a real SQLite file in a data folder of its own: in Electron when its binary is there and
 * can run, else in Chromium. Any error in a window fails the spec.
 */
export const test = (onDesktop ? inElectron : inBrowser).extend({
  page: ({ gm }, use) => use(gm.page),
});

export { expect };
