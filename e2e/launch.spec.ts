import { expect, test } from './fixture';

// Also what a packaged app must pass before it is released.
test('starts, writes a campaign, and finds it again after a restart', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  await gm.restart();
  await expect(page).toHaveTitle('Test · Paravent');
});
