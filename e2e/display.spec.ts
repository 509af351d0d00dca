import { expect, inBothHosts, test } from './fixture';
import type { Gm } from './gm';
import { expectAccessible } from './sound';

async function openDisplay(gm: Gm) {
  await gm.newCampaign('sum');
  await gm.button('Players').click();
  const display = await gm.playerWindow(() => gm.button('Open the window').click());
  await expect(display.getByRole('heading', { name: 'First' })).toBeVisible();
  await gm.page.bringToFront();
  return display;
}

test('follows a fight while unfocused, and comes back after a reload', inBothHosts, async ({ gm }) => {
  const display = await openDisplay(gm);
  await gm.call('fight.add', { name: 'Guard', count: 30 });
  await gm.call('fight.add', { name: 'Eel', hidden: true });
  await gm.call('fight.setOrderOnly', { orderOnly: true });
  await gm.call('fight.rollInitiative', { who: 'everyone' });
  await gm.call('test.roll', { request: { base: 50 }, dice: '24' });
  for (let turn = 0; turn < 20; turn++) await gm.call('fight.advance', {});

  const order = display.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  for (const look of [() => null, () => display.reload()]) {
    await look();
    await expect(order).toHaveCount(30);
    await expect(order.filter({ hasText: 'Now' })).toBeInViewport({ ratio: 0.9 });
    await expect(order.filter({ hasText: 'Next' })).toContainText('Unhurt');
    await expect(display.getByRole('list', { name: 'Latest rolls' })).toContainText('24');
  }
  await display.emulateMedia({ reducedMotion: 'reduce' });
  await expectAccessible(display);
});

test(
  'says whether the players can see what is shown, and Escape puts the preview away',
  inBothHosts,
  async ({ gm }) => {
    await gm.newCampaign('sum');
    await gm.press('Shift+B', 'f', 'Enter');
    await expect(gm.page.getByText('once their window is open')).toBeVisible();
    await gm.playerWindow(() => gm.button('Open the window').click());
    await gm.page.bringToFront();
    await gm.press('Shift+B', 'f', 'Enter');
    await expect(gm.page.getByText('Now on the player display')).toBeVisible();

    await gm.press('Shift+B', 'Escape');
    await expect(gm.region('Preview of the player display')).toBeHidden();
    await expect(gm.page.getByRole('main')).toBeFocused();
  },
);

test('shows a character, a note or a picture, and blanks at a key', async ({ gm, page }) => {
  const display = await openDisplay(gm);
  const stage = display.getByRole('main');
  await gm.call('character.create', {
    name: 'Ondine',
    description: 'She <i>hums</i>.',
    secrets: 'She lies.',
  });
  await gm.call('note.create', { title: 'The letter', text: 'Come **alone**.', secret: false });

  await gm.press('Shift+B', 'o', 'n', 'Enter');
  await expect(stage).toHaveText('Ondine She <i>hums</i>.');
  await expect(gm.region('Preview of the player display')).toContainText('She <i>hums</i>.');
  await gm.press('Shift+B', 'l', 'e', 'Enter');
  await expect(stage.locator('strong')).toHaveText('alone');

  const letter = await gm.region('Preview of the player display').locator('article').elementHandle();
  await gm.call('test.roll', { request: { base: 50 } });
  expect(await letter?.evaluate((read) => read.isConnected)).toBe(true);

  await gm.press('Control+b');
  await expect(stage).toHaveText('');
  await gm.press('Control+b');
  await expect(stage).toContainText('The letter');

  await gm.button('Show a picture').click();
  const choosing = page.waitForEvent('filechooser');
  await gm.button('Choose, drop or paste it').click();
  await (
    await choosing
  ).setFiles({ name: 'map.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await expect(gm.button('Choose, drop or paste it').locator('img')).toBeVisible();
  await expect(stage).toContainText('The letter');
  await gm.button('Show it to the players').click();
  await expect(stage.locator('img')).toHaveJSProperty(
    'naturalWidth',
    await page.evaluate(() => Math.round(innerWidth * devicePixelRatio)),
  );

  await gm.button('Stop showing it').click();
  await expect(display.getByRole('heading', { name: 'First' })).toBeVisible();
});

test('a secret state given again stays off the display, until the GM reveals it', async ({ gm, page }) => {
  const display = await openDisplay(gm);
  const { id } = await gm.call('character.create', { name: 'Ondine' });
  await gm.call('fight.add', { characterId: id });
  await gm.call('fight.setOrderOnly', { orderOnly: true });
  await gm.call('fight.rollInitiative', { who: 'everyone' });
  await gm.call('state.give', { characterIds: [id], name: 'Cursed', secret: true });
  await gm.button('+ State').first().click();
  await gm.type('Cursed 3');
  await gm.press('Enter');
  await expect(page.getByText('Cursed · 3 rounds · secret').first()).toBeVisible();
  await expect(display.getByRole('main')).not.toContainText('Cursed');
  await gm.button('Tell the players: Cursed').first().click();
  await expect(display.getByRole('main')).toContainText('Cursed');
});
