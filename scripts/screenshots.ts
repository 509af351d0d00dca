// Takes the pictures of the README and the guides, from the example campaign in the built app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Page } from '@playwright/test';
import { langs, type Lang } from '@shared/language/lang';
import { welcomeText } from '../src/renderer/shell/words';

const lines: Record<Lang, string> = { en: 'isaure perception average ', fr: 'isaure percevoir moyen ' };

async function settle(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.documentElement.hasAttribute('data-busy'));
}

async function take(page: Page, name: string): Promise<void> {
  await settle(page);
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
  );
  await page.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled' });
}

async function takeAll(page: Page, lang: Lang): Promise<void> {
  await page.getByRole('button', { name: welcomeText[lang].example }).click();
  await page.locator('[aria-current="step"]').waitFor();
  for (const key of ['=', '0', '3', '8']) {
    await settle(page);
    await page.keyboard.press(key);
  }
  await page.getByRole('combobox').last().fill(lines[lang]);
  await page.locator('[data-forecast="10000"]').waitFor();
  await take(page, `table-${lang}`);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+L');
  await page.locator('[data-card] [data-forecast="10000"]').waitFor();
  await take(page, `plan-${lang}`);

  await page.keyboard.press('ControlOrMeta+3');
  await take(page, `worlds-${lang}`);

  const opened = await page.evaluate(() => window.paravent?.call('display.open', {}));
  if (!opened?.ok) throw new Error('The player display did not open');
  await page.goto(new URL(String(opened.value), page.url()).href);
  await page.getByText('Nour Belkacem').first().waitFor();
  await take(page, `display-${lang}`);
}

const browser = await chromium.launch({ executablePath: process.env.PARAVENT_CHROMIUM });
for (const lang of langs) {
  const data = mkdtempSync(join(tmpdir(), 'paravent-'));
  const server = spawn(process.execPath, ['out/main/cli.js', '--browser', '--no-open', '--data', data]);
  try {
    const [url] = (await once(createInterface(server.stdout), 'line')) as [string];
    const page = await browser.newPage({ locale: lang, viewport: { width: 1366, height: 768 } });
    await page.goto(url);
    await takeAll(page, lang);
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(data, { recursive: true });
  }
}
await browser.close();
