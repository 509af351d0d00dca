import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { drop } from './drop';
import { expect, test } from './fixture';

const sample = join(import.meta.dirname, '..', 'test', 'samples', 'vault');

test('a dropped folder comes in with Enter, asks before it overwrites, and undoes as one', async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  const folder = join(gm.dataFolder, 'Valley');
  cpSync(sample, folder, { recursive: true });
  writeFileSync(join(folder, 'Rules.pdf'), '');
  await drop(gm, folder);
  const dialog = page.getByRole('dialog', { name: 'Import notes · Valley' });
  await expect(dialog).toContainText('5 notes, 4 folders, 1 picture');
  await expect(dialog).toContainText(/1 file left out.*Rules\.pdf.*not run: dataview/s);
  await gm.press('Enter');
  await expect(page.getByText('5 new notes, 4 new folders and 1 new picture.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Places', exact: true }).first()).toBeVisible();

  const { id } = (await gm.call('notes.list', {})).find(({ title }) => title === 'Old Mill')!;
  const text = async () => (await gm.call('note.get', { id }))?.note.text;
  await gm.call('note.update', { id, text: 'mine' });
  writeFileSync(join(folder, 'Places', 'Old Mill.md'), 'theirs');
  await drop(gm, folder);
  await dialog.getByRole('radio', { name: 'Take the file' }).check();
  await dialog.getByRole('checkbox', { name: /about a character/ }).check();
  await gm.button('Import 1 note').click();
  await expect(page.getByText('1 new character, 1 note updated and 4 notes unchanged.')).toBeVisible();
  expect(await text()).toBe('theirs');
  await gm.press('Control+z');
  expect(await text()).toBe('mine');
  expect(await gm.call('roster.atHand', {})).toEqual([]);
});

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('a folder is chosen from the menu, a note becomes a character, and the vault goes out', async ({
    gm,
  }) => {
    const { page } = gm;
    await gm.newCampaign('sum');
    const chooser = page.waitForEvent('filechooser');
    await gm.press('Control+k');
    await gm.type('importer un dossier');
    await gm.press('Enter');
    await (await chooser).setFiles(sample);
    await gm.button('Importer 5 notes').click();
    await expect(page.getByRole('dialog')).toBeHidden();

    const { id } = (await gm.call('notes.list', {})).find(({ title }) => title === 'Le Passeur')!;
    await page.evaluate((place) => (location.hash = place), `#/notes/${id}`);
    await page.getByRole('article', { name: 'Le Passeur' }).locator('[aria-haspopup=menu]').first().click();
    await page.getByRole('menuitem', { name: 'En faire un personnage' }).click();
    await expect(page.getByRole('dialog').getByRole('article', { name: 'Le Passeur' })).toBeVisible();
    await gm.press('Escape', 'Control+k');
    await gm.type('coffre');
    await gm.press('Enter');
    await expect(page.getByRole('dialog')).not.toContainText('Old Mill');
    await page.getByRole('radio', { name: 'Le MJ' }).check();
    await expect(page.getByRole('dialog')).toContainText('Places/Old Mill.md');
    const { name, bytes } = await gm.savedFile(() => gm.press('Enter'));
    expect(name).toBe('Test - coffre - Édition du MJ.zip');
    expect(Object.keys(unzipSync(bytes))).toContain('Personnages/Le Passeur/Le Passeur.md');
  });
});
