import { expect, test } from './fixture';

test.beforeEach(() => test.skip(test.info().project.name === 'browser', 'A tab has no native menu'));

const currentPage = (gm) => gm.page.locator('header [aria-current=page]');

test('the page runs under the real policy, and obeys the native menu', async ({ gm, page }) => {
  const refused: string[] = [];
  page.on('console', (message) => message.type() === 'error' && refused.push(message.text()));
  await page.reload();
  await gm.openExample();
  for (const name of ['characters', 'worlds', 'sessions', 'notes', 'rules', 'table']) {
    await expect(currentPage(gm)).toHaveText(await gm.chooseInMenu(`page.${name}`));
  }
  for (const id of ['keys', 'campaign.rename', 'export.campaign', 'backups.open', 'history.open']) {
    await gm.chooseInMenu(id);
    await page.getByRole('dialog').press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await gm.playerWindow(() => gm.chooseInMenu('display.open'));
  await gm.chooseInMenu('lang');
  await expect.poll(() => gm.chooseInMenu('page.worlds')).toBe('Mondes');
  expect(refused).toEqual([]);
});

test('the menu keeps the guards of the keys, which macOS hands it', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  await gm.call('character.create', { name: 'Mara' });
  const roster = () => gm.call('roster.atHand', {});
  await gm.chooseInMenu('campaign.rename');
  const name = page.getByRole('dialog').getByRole('textbox');
  await name.click();
  await gm.type('!');
  await expect(name).toHaveValue('Test!');
  for (let times = 0; times < 3; times++) await gm.chooseInMenu('undo');
  await expect(name).toHaveValue('Test');
  expect(await roster()).toHaveLength(1);

  await gm.chooseInMenu('page.rules');
  await gm.press('Escape');
  await expect(currentPage(gm)).toHaveText('Table');
  await gm.chooseInMenu('undo');
  await expect.poll(roster).toHaveLength(0);
});

test('Ctrl and minus changes no page, and Ctrl and an AZERTY digit does', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  await gm.press('ControlOrMeta+-');
  await expect(currentPage(gm)).toHaveText('Table');
  const held = process.platform === 'darwin' ? { metaKey: true } : { ctrlKey: true };
  await page.dispatchEvent('body', 'keydown', { key: '-', code: 'Digit6', ...held });
  await expect(currentPage(gm)).toHaveText('Rules');
});

test('what is being typed when the window closes is in the file at the next start', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  const world = async () => JSON.stringify(await gm.call('world.get', { id: 1 }));
  await page.evaluate(() => (location.hash = '#/worlds/1'));
  await page.locator('input.name').waitFor();
  // With its timers stopped, the page will never save by itself.
  await page.evaluate('window.setTimeout = () => 0');
  await page.locator('input.name').fill('Half a wor');
  expect(await world()).not.toContain('Half a wor');
  await gm.restart();
  expect(await world()).toContain('Half a wor');
});
