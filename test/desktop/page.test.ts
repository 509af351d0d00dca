import { readFileSync } from 'node:fs';
import { chromium, expect as expectOf, type Page } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { startShell } from './built-shell';

type Shell = Awaited<ReturnType<typeof startShell>>;

/** Chromium knows no `app:`. Nothing listens here: each request goes to the window's own protocol handler. */
const standIn = 'http://localhost/';

/** What the real preload finds in Electron. Like Electron's, it clones, and throws at a Svelte proxy. */
const electronInPage = `{
  contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
  ipcRenderer: {
    invoke: (...args) => window.toMain(...structuredClone(args)),
    on: (channel, listener) => addEventListener(channel, ({ detail }) => listener({}, detail)),
  },
}`;

/** The built page and preload in Chromium, as the contents of the GM's window. */
async function showGmWindow({ gm, invoke }: Shell): Promise<Page> {
  const browser = await chromium.launch({ executablePath: process.env.PARAVENT_CHROMIUM });
  const page = await browser.newPage({ locale: 'en-GB' });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });

  await page.route('**', async (route) => {
    const response = await gm.session.fetch(route.request().url().replace(standIn, gm.url));
    const body = Buffer.from(await response.arrayBuffer());
    await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
  });
  await page.exposeFunction('toMain', (channel: string, ...args: unknown[]) => invoke(gm, channel, ...args));
  const preload = readFileSync(gm.options.webPreferences!.preload!, 'utf8');
  await page.addInitScript(`((require) => { ${preload} })(() => (${electronInPage}))`);
  gm.webContents.executeJavaScript.mockImplementation((script) => page.evaluate(script));
  gm.webContents.send.mockImplementation((channel, push) => {
    const sent = [channel, structuredClone(push)];
    page
      .evaluate(([type, detail]) => dispatchEvent(new CustomEvent(type, { detail })), sent)
      .catch(() => undefined);
  });
  await page.goto(standIn);
  await page.getByRole('main').waitFor();
  return page;
}

test('the built page plays through the bridge, under the real policy, and obeys the menu', async () => {
  const shell = await startShell();
  const page = await showGmWindow(shell);
  await page.getByRole('button', { name: /example/i }).click();
  await page.getByRole('navigation', { name: 'Pages' }).waitFor();

  const pages = shell.menuItems().filter(({ id }) => id?.startsWith('page.'));
  expect(pages).toHaveLength(6);
  for (const item of pages) {
    item.click!();
    await expectOf(page.locator('header [aria-current=page]')).toHaveText(item.label!, { timeout: 30_000 });
    await page.waitForFunction(() => !document.documentElement.hasAttribute('data-busy'));
  }
  for (const id of ['keys', 'campaign.rename', 'export.campaign', 'backups.open', 'history.open']) {
    shell.menuItem(id).click!();
    await page.getByRole('dialog').press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  }
  shell.menuItem('display.open').click!();
  await expect.poll(() => shell.windows.length, { timeout: 30_000 }).toBe(2);
  shell.menuItem('lang').click!();
  await expect.poll(() => shell.menuItem('undo').label, { timeout: 30_000 }).toBe('Annuler');
});

test('what is being typed when the window closes is in the file at the next start', async () => {
  const shell = await startShell();
  await shell.newCampaign();
  const page = await showGmWindow(shell);
  const name = page.locator('input.name');
  await page.evaluate(() => (location.hash = '#/worlds/1'));
  await name.waitFor();
  // With its timers stopped, the page will never save by itself.
  await page.evaluate('window.setTimeout = () => 0');
  await name.fill('Half a wor');
  expect(JSON.stringify(await shell.call('world.get', { id: 1 }))).not.toContain('Half a wor');
  shell.gm.close();
  await expect.poll(() => shell.state.quit, { timeout: 30_000 }).toBe(true);

  const again = await startShell({ data: shell.data });
  expect(JSON.stringify(await again.call('world.get', { id: 1 }))).toContain('Half a wor');
});
