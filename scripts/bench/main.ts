import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Command, Option } from 'commander';
import { archive } from './archive';
import { campaignOf, sizes, type Size } from './campaigns';
import { forecast } from './forecast';
import { damage, preview, roll, scene, search, turn } from './keys';
import { autosave, typing } from './notes';
import { odds } from './odds';
import { phones } from './phones';
import { machineOf, tableOf, timeYardstick, type Measured } from './report';
import { exporting, idle, load, memory } from './resources';
import { run, stageFight, type Running } from './running';
import { effort } from './timing';
import { inTurns } from './turns';
import { vault } from './vault';

const keyRows = { roll, turn, scene, damage };
const rowsInApp = { load, ...keyRows, preview, search, export: exporting, idle, memory };
const quick = { rows: ['load', ...Object.keys(keyRows)], sizes: ['example', 'large', 'crowd'], share: 1 / 3 };
const rowsWithOwnCampaign = { typing, autosave, archive, forecast, phones };
const rowNames = ['odds', ...Object.keys(rowsInApp), ...Object.keys(rowsWithOwnCampaign), 'vault'];

const asked = new Command('npm run bench --')
  .description('Times the built app. See docs/performance.md.')
  .addOption(new Option('--rows <names...>', 'what to measure').choices(rowNames).default(rowNames, 'all'))
  .addOption(new Option('--sizes <names...>', 'on which campaigns').choices(sizes).default(sizes, 'all'))
  .addOption(new Option('--quick', 'the load and the keys, with a third of the samples').implies(quick))
  .parse()
  .opts<{ rows: string[]; sizes: Size[]; share?: number }>();
effort.share = asked.share ?? 1;

const rows = Object.entries(rowsInApp).filter(([name]) => asked.rows.includes(name));
const measured: Measured[] = [];
const scratch = mkdtempSync(join(tmpdir(), 'paravent-'));
// With no graphics card, Chromium would emulate one on the very cores that are being timed.
const browser = await chromium.launch({
  executablePath: process.env.PARAVENT_CHROMIUM,
  args: ['--disable-gpu'],
});

async function measureInApps(): Promise<void> {
  const apps = new Map<Size, Running>();
  try {
    for (const size of asked.sizes) {
      const app = await run(browser, campaignOf(size, scratch), scratch);
      apps.set(size, app);
      await stageFight(app, size === 'crowd' ? 100 : 12);
    }
    const paces: number[] = [];
    for (const [name, measure] of rows) {
      paces.push(timeYardstick());
      console.error(`Measuring ${name}…`);
      const taking = [...apps].filter(([size]) => size !== 'crowd' || name in keyRows);
      const figures = await inTurns(
        taking.map(([, app]) => app),
        measure,
      );
      for (const [at, [size]] of taking.entries())
        measured.push(...figures[at]!.map((figure) => ({ ...figure, size })));
    }
    measured.push({ name: 'yardstick', unit: 'ms', samples: paces, judged: 'median', size: null });
  } finally {
    for (const app of apps.values()) await app.stop();
  }
}

try {
  if (asked.rows.includes('odds'))
    measured.push(...(await odds()).map((figure) => ({ ...figure, size: null })));
  if (rows.length > 0) await measureInApps();
  for (const [name, measure] of Object.entries(rowsWithOwnCampaign)) {
    if (asked.rows.includes(name))
      measured.push(...(await measure(browser, scratch)).map((figure) => ({ ...figure, size: null })));
  }
  if (asked.rows.includes('vault'))
    measured.push(...vault(scratch).map((figure) => ({ ...figure, size: null })));
} finally {
  console.log(`${tableOf(measured, asked.sizes)}\n\n${machineOf(browser.version())}`);
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
