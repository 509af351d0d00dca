import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inBothHosts, test } from './fixture';

// Also what a packaged app must pass before it is released.
test('starts, writes a campaign, and finds it again after a restart', inBothHosts, async ({ gm, page }) => {
  await gm.newCampaign('sum');
  await gm.restart();
  await expect(page).toHaveTitle('Test · Paravent');
});

test('opens a campaign of format 1, whose fight plays on', async ({ gm }) => {
  const path = join(gm.dataFolder, 'Old.paravent');
  mkdirSync(gm.dataFolder, { recursive: true });
  copyFileSync('test/formats/1.paravent', path);
  await gm.call('campaign.open', { path });
  const active = () => gm.page.locator('[aria-current="step"]');
  await expect(active()).toBeVisible();
  const { fight, order } = await gm.call('fight.table', {});
  await gm.press(...Array(order.length).fill('n'));
  await gm.restart();
  await expect(active()).toBeVisible();
  expect((await gm.call('fight.table', {})).fight.round).toBe(fight.round + 1);
});
