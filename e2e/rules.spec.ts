import { expect, inBothHosts, test } from './fixture';

test('a card opens over the Table from the keyboard alone', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.press('l');
  await gm.type('melee');
  const dialog = gm.page.getByRole('dialog', { name: 'Rules' });
  await expect(dialog.getByRole('article', { name: 'Melee' })).toContainText(/Published\s*Pool:/);
  await gm.press('ArrowDown');
  await expect(dialog.getByRole('article', { name: 'Initiative and the round' })).toBeVisible();
  await gm.press('Escape');
  await expect(dialog).toBeHidden();
});

test('the command bar opens a card by its name', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.press('ControlOrMeta+k');
  await gm.type('rule bones');
  await gm.press('Enter');
  await expect(gm.page.getByRole('dialog').getByRole('article', { name: 'Bones' })).toBeVisible();
});

test('a house rule is checked, shows on its card, and undoes', async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  await page.getByRole('link', { name: 'Rules' }).click();
  await gm.button('Change these rules: Difficulties').click();
  const modifier = page.getByRole('group', { name: 'average' }).getByLabel('Modifier');
  await modifier.fill('2000');
  await gm.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('This must be at most 999.');
  await gm.button('Discard').click();
  await expect(modifier).toHaveValue('20');
  await modifier.fill('15');
  await gm.press('Enter');

  await page.getByRole('radio', { name: 'Sum', exact: true }).check();
  const row = page.getByRole('row', { name: /^average/ });
  await expect(row).toHaveText(/\+15\s*House/);
  await gm.press('ControlOrMeta+z');
  await expect(row).toHaveText(/\+20\s*Published/);
});

test(
  'a skill that a sheet has is put aside, and the rules are saved and loaded',
  inBothHosts,
  async ({ gm }) => {
    const { page } = gm;
    await gm.newCampaign('sum');
    await gm.call('character.create', {
      name: 'Mara',
      sheet: { game: 'sum', skills: [{ skill: 'athletics', level: 2 }] },
    });
    await page.getByRole('link', { name: 'Rules' }).click();
    await gm.button('Change these rules: Skills and luck').click();
    await page.getByRole('textbox', { name: 'New skill' }).fill('Navigation');
    await gm.press('Enter');
    await gm.button('Move or remove Athletics').click();
    await page.getByRole('menuitem', { name: 'Remove' }).click();
    await expect(page.getByText('kept on the characters’ sheets: Athletics')).toBeVisible();
    await gm.button('Bring back').click();
    await expect(page.getByRole('group', { name: 'Athletics' })).toContainText('1 character');

    const saved = await gm.savedFile(() => gm.button('Save to a file').click());
    await gm.button('Reset everything').click();
    await expect(page.getByRole('group', { name: 'Navigation' })).toBeHidden();
    const choosing = page.waitForEvent('filechooser');
    await gm.button('Load from a file').click();
    await (await choosing).setFiles(saved.path);
    await expect(page.getByRole('group', { name: 'Navigation' })).toBeVisible();
  },
);
