import { expect, test } from './fixture';
import { expectSound } from './sound';

const looks = [
  { theme: 'dark', lang: 'fr', viewport: { width: 1024, height: 640 } },
  { theme: 'light', lang: 'en', viewport: { width: 1366, height: 768 } },
];

for (const { theme, lang, viewport } of looks) {
  test.describe(`${theme}, in ${lang}, at ${viewport.width}`, () => {
    test.use({ locale: lang, viewport });

    test('every page fits, and axe finds nothing on it', async ({ gm }) => {
      await gm.call('workspace.prefer', { theme });
      await expectSound(gm, 'welcome');
      await gm.openExample(lang);
      for (const page of [
        'characters',
        'characters/1',
        'worlds',
        'worlds/1',
        'worlds/stay/2',
        'sessions',
        'notes',
        'rules',
        'table',
      ]) {
        await gm.page.evaluate((hash) => (location.hash = hash), `#/${page}`);
        await expectSound(gm, page);
      }
    });

    test('so does every panel of a fight, and the focus is never lost on leaving one', async ({ gm }) => {
      await gm.call('workspace.prefer', { theme });
      await gm.openExample(lang);
      for (const keys of [['r'], ['d'], ['s'], ['a'], ['?'], ['=']]) {
        await gm.press(...keys);
        await expectSound(gm, keys.join(' '));
        await gm.press('Escape');
        await expect(gm.page.getByRole('main')).toBeFocused();
      }
      await gm.press('n', 'n', 'n', 'n', 'n');
      await expectSound(gm, 'a declaration');
      await gm.call('hop.make', { worldId: 2 });
      await gm.press('Shift+A', 'i');
      await expectSound(gm, 'initiative');
      await gm.press('Escape');
      await expect(gm.page.getByRole('main')).toBeFocused();
      // The key on the button works from a player's dice.
      await gm.press('i', 'Shift+I');
      await expect(gm.page.locator('[data-awaited]')).toHaveCount(0);
      await expectSound(gm, 'a Sigil & Shadow attack');
    });
  });
}

test('a long menu is whole, even over the edge of a dialog', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.press('Shift+C', 'A', 'Enter', 'Escape', 'e');
  await gm.button('Add a skill…').click();
  const onTop = (menu) => {
    const { x, top, bottom } = menu.getBoundingClientRect();
    return [top + 1, bottom - 1].every((y) => menu.contains(document.elementFromPoint(x + 30, y)));
  };
  await expect.poll(() => gm.page.getByRole('menu').evaluate(onTop)).toBe(true);
});

test('the focus stays near a button that removes itself', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.press('Shift+C', 'A', 'Enter', 'Escape', 'Shift+L');
  await gm.page.getByRole('button', { name: 'Add the party' }).press('Enter');
  await expect(gm.region('Fight')).toBeFocused();
  await gm.press('Control+5');
  await expect(gm.page.getByRole('main')).toBeFocused();
});

test('the list of keys gives C the meaning that it has on this page', async ({ gm }) => {
  await gm.newCampaign('sum');
  const meanings = gm.page.getByRole('term').filter({ hasText: /^New (NPC|note)$/ });
  await gm.press('?');
  await expect(meanings).toHaveText(['New NPC']);
  await gm.press('Escape', 'Control+5', '?');
  await expect(meanings).toHaveText(['New note']);
});

test.describe('in a small window', () => {
  test.use({ viewport: { width: 1024, height: 640 } });

  test('an open attack leaves the order in view, a notice covers no tab, and dates are in French', async ({
    gm,
    page,
  }) => {
    await gm.openExample('fr');
    await gm.call('workspace.prefer', { lang: 'fr' });
    const rows = page.getByRole('list', { name: /^Ordre/ }).locator('> li');
    for (const place of [0, 1, 2, 3, 4]) await expect(rows.nth(place)).toBeInViewport({ ratio: 0.95 });
    await expect(page.getByRole('progressbar').first()).toHaveAttribute('aria-valuetext', '5 / 10');
    await expect(
      page.locator('[data-forecast="10000"]').getByText('Nour Belkacem risque le plus'),
    ).toBeInViewport({ ratio: 1 });

    await gm.button(/^Paravent/).click();
    await expect(page.getByRole('menuitem').last()).toBeInViewport({ ratio: 1 });
    await expectSound(gm, 'the campaign menu');
    await gm.press('Escape');

    await gm.press('n', 'Control+6', 'Control+z');
    const notice = await page.getByRole('status').filter({ hasText: 'Annulé' }).boundingBox();
    const tab = await page.getByRole('radiogroup').first().boundingBox();
    expect(notice!.y).toBeGreaterThan(tab!.y + tab!.height);

    await gm.press('Control+4');
    await gm.button('Saisir une séance passée').click();
    const day = page.getByRole('dialog').getByLabel('Date');
    await day.fill('3/8/25');
    await gm.press('ArrowDown');
    await expect(page.getByRole('dialog', { name: 'Calendrier' })).toContainText('août 2025');
    await expectSound(gm, 'a calendar');
    await gm.press('ArrowRight', 'Enter');
    await expect(day).toHaveValue('4 août 2025');
  });

  test('a Sigil & Shadow fight gives a long name the free room of its row', async ({ gm }) => {
    await gm.newCampaign('sigil');
    await gm.call('fight.add', { name: 'Inspector Delorme of the port' });
    await gm.press('i');
    const name = gm.page.getByRole('list', { name: 'Turn order' }).locator('.name .clip');
    expect(await name.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
  });
});
