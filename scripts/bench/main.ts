import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Command, Option } from 'commander';
import { archive } from './archive';
import { campaignOf, sizes, type Size } from './campaigns';
import { forecast } from './forecast';
import { crowd, damage, preview, roll, scene, search, turn } from './keys';
import { autosave, typing } from './notes';
import { odds } from './odds';
import { machineOf, tableOf, timeYardstick, type Measured } from './report';
import { exporting, idle, load, memory } from './resources';
import { run, stageFight } from './running';
import { vault } from './vault';

// The crowd comes last, since it leaves a hundred combatants on the Table.
const rowsInApp = {
  load,
  roll,
  preview,
  turn,
  scene,
  damage,
  search,
  export: exporting,
  idle,
  memory,
  crowd,
};
const rowsWithOwnCampaign = { typing, autosave, archive, forecast };
const rowNames = ['odds', ...Object.keys(rowsInApp), ...Object.keys(rowsWithOwnCampaign), 'vault'];

const asked = new Command('npm run bench --')
  .description('Times the built app. See docs/performance.md.')
  .addOption(new Option('--rows <names...>', 'what to measure').choices(rowNames).default(rowNames, 'all'))
  .addOption(new Option('--sizes <names...>', 'on which campaigns').choices(sizes).default(sizes, 'all'))
  .parse()
  .opts<{ rows: string[]; sizes: Size[] }>();

const rows = Object.entries(rowsInApp).filter(([name]) => asked.rows.includes(name));
const measured: Measured[] = [];
const scratch = mkdtempSync(join(tmpdir(), 'paravent-'));
// With no graphics card, Chromium would emulate one on the very cores that are being timed.
const browser = await chromium.launch({
  executablePath: process.env.PARAVENT_CHROMIUM,
  args: ['--disable-gpu'],
});

try {
  if (asked.rows.includes('odds'))
    measured.push(...(await odds()).map((figure) => ({ ...figure, size: null })));
  for (const size of rows.length > 0 ? asked.sizes : []) {
    const app = await run(browser, campaignOf(size, scratch), scratch);
    try {
      await stageFight(app, 6);
      const paces: number[] = [];
      for (const [name, measure] of rows) {
        paces.push(timeYardstick());
        console.error(`Measuring ${name} on the ${size} campaign…`);
        measured.push(...(await measure(app)).map((figure) => ({ ...figure, size })));
      }
      measured.push({ name: 'yardstick', unit: 'ms', samples: paces, judged: 'median', size });
    } finally {
      await app.stop();
    }
  }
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
