import { _electron, test as base, expect, type ElectronApplication, type TestInfo } from '@playwright/test';
import { Gm } from './gm';
import { startInBrowser } from './hosts/browser';
import { browserTag, mainHost, electronPath } from './hosts/choice';
import { startOnDesktop } from './hosts/desktop';
import type { HostOptions, TestHost } from './hosts/host';
import { launchStandIn } from './hosts/stand-in/launch';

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
  await use(new Gm(host, dataFolder, errors));
  await host.stop();
  expect(errors).toEqual([]);
  // Elsewhere than on Linux, the system may be the reason.
  if (testInfo.status === 'skipped' && testInfo.project.name !== 'browser' && process.platform === 'linux') {
    expect(testInfo.tags, 'a spec that skips the desktop must run in the browser').toContain(browserTag);
  }
}

const inChromium = base.extend<{ gm: Gm }>({
  gm: ({ context, locale }, use, testInfo) => {
    const launch = (args: string[]) =>
      launchStandIn(context, args) as unknown as Promise<ElectronApplication>;
    const start = (options: HostOptions) =>
      testInfo.project.name === 'browser'
        ? startInBrowser(context, options)
        : startOnDesktop({ ...options, launch, locale, viewport: null });
    return play(start, use, testInfo);
  },
});

const inElectron = base.extend<{ gm: Gm }>({
  gm: ({ locale, viewport }, use, testInfo) => {
    if (!electronPath) throw new Error('Electron is not downloaded: run `npm run electron`');
    const folder = process.env.PARAVENT_APP ? [] : ['.'];
    const launch = (args: string[]) =>
      _electron.launch({ executablePath: electronPath, args: [...folder, ...args], locale });
    return play((options) => startOnDesktop({ ...options, launch, locale, viewport }), use, testInfo);
  },
});

/** The built app on a real SQLite file, in a data folder of its own. Any error in a window, even one that is caught and logged, fails the spec. */
export const test = (mainHost === 'desktop' ? inElectron : inChromium).extend({
  page: ({ gm }, use) => use(gm.page),
});

/** For a spec about what the hosts do differently, which then runs in the browser host too. */
export const inBothHosts = { tag: browserTag };

export { expect };
