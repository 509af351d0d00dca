import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sample } from '../test/rosters';
import { expect, test } from './fixture';

async function drop(page: Page, name: string, content = sample(name)) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...content] },
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

function paste(page: Page, text: string) {
  return page.getByRole('main').evaluate((main, cells) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', cells);
    main.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('a French Excel file takes a drop and Enter, and undoes as one', async ({ gm }) => {
    const { page } = gm;
    await gm.newCampaign('sigil');
    await drop(page, 'sigil-pnj-excel-fr.csv');
    await expect(page.getByRole('list', { name: '3 personnages' })).toContainText('Combat (Bagarre) 2');
    await gm.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('main').getByText('Sœur Agathe')).toBeVisible();
    await gm.press('ControlOrMeta+z');
    await expect(page.getByRole('main').getByText(/Sœur Agathe|Tobias/)).toHaveCount(0);
  });
});

test('the preview makes a skill of a column, and updates a namesake', async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  const { id } = await gm.call('character.create', { name: 'ondine la passeuse' });
  await drop(page, 'sum-pnj.csv');
  await expect(gm.button('Import 2 characters')).toBeVisible();
  await page.getByLabel('Read “Navigation” as').selectOption('A new skill');
  await page.getByRole('radio', { name: 'Update' }).check();
  await expect(page.getByText('Added to the house rules: Navigation.')).toBeVisible();
  await gm.button('Import 3 characters').click();
  await expect(page.getByText('2 characters added, 1 updated.')).toBeVisible();
  expect((await gm.call('character.get', { id }))?.skills).toMatchObject([
    { name: { en: 'Navigation' }, level: 2 },
  ]);
});

test('a roster that its portraits take past the limit of other files imports', async ({ gm }) => {
  await gm.newCampaign('sum');
  const characters = ['a', 'b', 'c', 'd'].map((name) => ({
    name,
    sheets: {},
    portrait: Buffer.from(`GIF89a${name.repeat(4 * 2 ** 20)}`).toString('base64'),
  }));
  const path = join(gm.dataFolder, 'Gallery.json');
  writeFileSync(path, JSON.stringify({ format: 'paravent-roster', version: 1, characters }));
  const chooser = gm.page.waitForEvent('filechooser');
  await gm.button(/Campaign menu/).click();
  await gm.page.getByRole('menuitem', { name: /^Import characters/ }).click();
  await (await chooser).setFiles(path);
  await gm.button('Import 4 characters').click();
  await expect(gm.page.getByText('4 characters added.')).toBeVisible();
  expect((await gm.call('character.get', { id: 4 }))?.portrait).toHaveLength(64);
});

test('pasted cells show their problems by row, and stay plain text', async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  const name = '<script>x()</script>';
  await paste(page, `Name\tAgility\n${name}\t<b>quick</b>\n=1+1\t40`);
  await expect(page.getByRole('list', { name: '1 to check' })).toContainText(
    'Row 2, column “Agility”: “<b>quick</b>” is not a number',
  );
  await gm.button('Import 2 characters').click();
  await expect(page.getByRole('main').getByText(name)).toBeVisible();
  await expect(page.getByRole('main').getByText('=1+1')).toBeVisible();

  await gm.press('ControlOrMeta+k');
  await gm.type('characters as csv');
  const { text } = await gm.savedFile(() => gm.press('Enter'));
  expect(text).toContain(`"'=1+1",NPC`);
});

test('a dropped file of house rules is loaded as such', async ({ gm }) => {
  await gm.newCampaign('sum');
  const { rules } = await gm.call('campaign.setting', {});
  rules.sum.bonusPerLevel = 5;
  await drop(
    gm.page,
    'Other.rules.json',
    Buffer.from(JSON.stringify({ format: 'paravent-rules', version: 1, rules })),
  );
  await gm.button('Load these house rules').click();
  await expect(gm.page.getByText('House rules loaded.')).toBeVisible();
  expect((await gm.call('campaign.setting', {})).rules).toEqual(rules);
});
