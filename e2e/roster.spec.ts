import type { Locator } from '@playwright/test';
import { samplePath } from '../test/rosters';
import { expect, inBothHosts, test } from './fixture';

test('a name and Enter make an NPC on the Table, and a known name opens its row', async ({ gm }) => {
  await gm.newCampaign('sum');
  const roster = gm.region('Roster');

  await gm.press('Shift+C');
  await gm.type('Mara');
  await gm.press('Enter');
  await gm.type('Sol');
  await gm.press('Enter', 'Escape', 'c');
  await gm.type('Ondine');
  await gm.press('Enter');
  await expect(roster.getByRole('heading', { level: 3 })).toHaveText(['Travellers', 'In this world · 1']);
  await expect(roster.getByRole('button', { name: /^Ondine/, expanded: true })).toBeFocused();

  await gm.press('/');
  await gm.type('ma');
  await gm.press('Enter');
  await expect(roster.getByRole('button', { name: /^Mara/, expanded: true })).toBeFocused();
  await gm.press('/');
  await gm.type('Basile');
  await gm.press('Enter');
  await roster.getByRole('button', { name: 'Pin to the Table' }).click();
  await expect(roster.getByRole('heading', { name: 'Pinned · 1' })).toBeVisible();
  await expect(roster.getByRole('button', { name: /^Basile/ })).toBeFocused();
});

test('one key improvises an NPC, at the strength last chosen', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.button('Add a character').click();
  await gm.page.getByRole('menuitem', { name: 'Improvise an NPC: formidable' }).click();
  await expect(gm.region('Roster').getByText(/^Wants: /)).toBeVisible();
  await gm.press('g');
  const second = await gm.call('character.get', { id: 2 });
  expect(second?.skills).toHaveLength(3);
});

test('a sheet is edited over the Table, with no Save button', async ({ gm }) => {
  await gm.newCampaign('sigil');
  const { id } = await gm.call('character.create', { name: 'Vasque' });
  await gm.press('e');
  const sheet = gm.page.getByRole('dialog', { name: 'Character' });
  const field = (name: string) => sheet.getByLabel(name, { exact: true });
  await expect(field('Name')).toBeFocused();

  await field('Strength').fill('70');
  await field('Dexterity').fill('65');
  await field('Hit points left').fill('12');
  await field('Add a weapon…').fill('Cane');
  await gm.press('Enter');
  await expect(field('Hit points at most')).toHaveValue('35');
  await field('Damage: Cane').fill('2D+');
  await gm.press('Tab');
  await expect(sheet.getByRole('alert')).toContainText('Weapons 1, Damage');
  await field('Damage: Cane').fill('2D+1');
  await field('Add a skill…').click();
  await gm.page.getByRole('menuitem', { name: 'Combat' }).click();
  await field('Focus: Combat').fill('Brawling');
  await field('Attitude to the party').selectOption('hostile');
  await field('Secrets (GM only)').fill('he opened the locks');
  await gm.press('Escape');

  expect(await gm.call('character.get', { id })).toMatchObject({
    attitude: 'hostile',
    tracks: [{ current: 12, max: 35 }],
    sheet: { initiative: 2, weapons: [{ damage: '2D+1' }], skills: [{ focus: 'Brawling' }] },
  });
  await expect(gm.region('Roster').getByText('secret: he opened the locks')).toBeVisible();

  await gm.press('e');
  await sheet.getByRole('button', { name: 'Roll Strength 70' }).click();
  await expect(sheet).toBeHidden();
  await gm.press('Enter');
  await expect(gm.region('Journal')).toContainText('Vasque · Strength');
});

test('a number that is recomputed under the cursor is still replaced by what is typed', async ({ gm }) => {
  await gm.newCampaign('sigil');
  const { id } = await gm.call('character.create', { name: 'Vasque' });
  await gm.press('e');
  const left = gm.page.getByLabel('Hit points left', { exact: true });
  await left.focus();
  await gm.call('sheet.set', { id, game: 'sigil', path: ['scores', 'strength'], value: 70 });
  await expect(left).toHaveValue('35');
  await gm.type('12');
  await expect(left).toHaveValue('12');
});

test('scores are typed one after the other, and a state is named from the sheet', async ({ gm }) => {
  await gm.newCampaign('sigil');
  const { id } = await gm.call('character.create', { name: 'Vasque' });
  await gm.press('e');
  const sheet = gm.page.getByRole('dialog', { name: 'Character' });
  await sheet.getByLabel('Strength', { exact: true }).selectText();
  await gm.press('4', '1', 'Tab', '4', '2', 'Tab', '4', '3', 'Tab', '4', '4');
  await sheet.getByRole('group', { name: 'States' }).getByRole('button').click();
  await expect(sheet).toBeHidden();
  await gm.type('Soaked');
  await gm.press('Enter');
  expect(await gm.call('character.get', { id })).toMatchObject({
    sheet: { scores: { strength: 41, dexterity: 42, logic: 43, willpower: 44 } },
    states: [{ name: { en: 'Soaked' } }],
  });
});

test('in a long roster, the first row shows only its numbers until it is clicked', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const name of 'ABCDEFGHI') await gm.call('character.create', { name });
  const roster = gm.region('Roster');
  await expect(roster.getByText('Strength')).toBeVisible();
  await expect(roster.getByText('Fatigue')).toBeHidden();
  await roster.locator('[data-member]').first().click();
  await expect(roster.getByText('Fatigue')).toBeVisible();
});

test('a row does not move from under the pointer', async ({ gm }) => {
  await gm.newCampaign('sum');
  const { id } = await gm.call('character.create', { name: 'Ondine' });
  await gm.call('character.create', { name: 'Basile' });
  const rows = gm.region('Roster').locator('[data-member]');
  await rows.last().hover();
  await gm.call('health.damage', { characterIds: [id], points: 1 });
  await expect(rows).toHaveText([/Basile/, /Ondine/]);
  await gm.region('Journal').hover();
  await gm.call('health.damage', { characterIds: [id], points: 1 });
  await expect(rows).toHaveText([/Ondine/, /Basile/]);
});

test('a portrait is dropped or pasted on a sheet, and scaled down', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('character.create', { name: 'Ondine' });
  await gm.press('e');
  const dataTransfer = await gm.page.evaluateHandle(async () => {
    const canvas = new OffscreenCanvas(2000, 1000);
    canvas.getContext('2d')!.fillRect(0, 0, 900, 900);
    const data = new DataTransfer();
    data.items.add(new File([await canvas.convertToBlob()], 'ondine.png', { type: 'image/png' }));
    return data;
  });
  await gm.button('Portrait').dispatchEvent('drop', { dataTransfer });
  await expect(gm.button('Portrait').locator('img')).toHaveJSProperty('naturalWidth', 768);

  await gm.call('character.update', { id: 1, portrait: null });
  await expect(gm.button('Portrait').locator('img')).toBeHidden();
  await gm.page.getByLabel('Name', { exact: true }).evaluate((field, clipboardData) => {
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, dataTransfer);
  await expect(gm.button('Portrait').locator('img')).toBeVisible();
});

test('the Characters page sorts, filters, changes many at once and prints cards', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const name of ['Zoé', 'Garde 10', 'Garde 2', '<script>Éloi</script>']) {
    await gm.call('character.create', { name, secrets: 'bribed' });
  }
  await gm.press('ControlOrMeta+2');
  const list = gm.region('Characters');
  await gm.button('Sort by: Name').click();
  await expect(list.getByRole('link')).toHaveText([/<script>Éloi/, /Garde 2/, /Garde 10/, /Zoé/]);

  await list.getByLabel('Filter the roster').fill('garde');
  await gm.press('ArrowDown', 'ArrowDown');
  await expect(gm.page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Garde 10');
  await gm.button('Close the sheet').click();
  await list.getByLabel('Select all').check();
  await list.getByLabel('Set the faction').fill('Le Guet');
  await gm.press('Enter');
  await expect(list.getByText('Le Guet')).toHaveCount(2);

  await gm.button('More…').click();
  await gm.page.getByRole('menuitem', { name: 'Print cards' }).click();
  const printed = gm.page.locator('[data-printed]');
  await expect(printed).toContainText('bribed');
  await gm.page.getByLabel('For the GM, with scores and secrets').uncheck();
  await gm.page.emulateMedia({ media: 'print' });
  await expect(printed.getByRole('article')).toHaveText(['Garde 2', 'Garde 10']);
  await expect(list).toBeHidden();
  await gm.page.emulateMedia({ media: null });
  await gm.press('Escape');

  await gm.button('More…').click();
  await gm.page.getByRole('menuitem', { name: 'Archive' }).click();
  await gm.button('Clear the filters').click();
  await expect(list.getByRole('link')).toHaveCount(2);
  await gm.press('ControlOrMeta+z');
  await expect(list.getByRole('link')).toHaveCount(4);
});

test(
  'cards run over as many sheets as they need, on the paper that is chosen',
  inBothHosts,
  async ({ gm }) => {
    await gm.newCampaign('sum');
    for (let guard = 1; guard <= 12; guard++) await gm.call('character.create', { name: `Garde ${guard}` });
    await gm.press('ControlOrMeta+2');
    await gm.page.getByLabel('Select all').check();
    await gm.button('More…').click();
    await gm.page.getByRole('menuitem', { name: 'Print cards' }).click();
    if ((await gm.call('workspace.get', {})).host === 'browser') {
      await gm.page.evaluate(() => void (window.print = () => void (document.title = 'Printing')));
      await gm.button('Print').click();
      await expect(gm.page).toHaveTitle('Printing');
      return;
    }
    await gm.page.getByRole('radio', { name: 'Letter' }).check();
    const { name, text } = await gm.savedFile(() => gm.button('Save as a PDF').click());
    expect(name).toBe('12 cards.pdf');
    expect(text.match(/\/MediaBox \[.*?\]/g)).toEqual(Array(2).fill('/MediaBox [0 0 612 792]'));
  },
);

test('health typed in Tab order is stored as typed, whatever the maximum was', async ({ gm }) => {
  await gm.newCampaign('sigil');
  const { id } = await gm.call('character.create', {
    name: 'Vasque',
    sheet: { game: 'sigil', hitPoints: 25 },
  });
  await gm.press('e');
  for (const [current, max] of [
    [34, 36],
    [12, 20],
    [20, 40],
  ]) {
    await gm.page.getByLabel('Hit points left').focus();
    await gm.press(...String(current), 'Tab', ...String(max), 'Tab');
    expect((await gm.call('character.get', { id }))?.tracks).toMatchObject([{ current, max }]);
    await expect(gm.page.getByLabel('Hit points left')).toHaveValue(String(current));
    await expect(gm.page.getByRole('alert')).toHaveCount(0);
  }
  // A maximum changed alone keeps the wounds.
  await gm.page.getByLabel('Hit points at most').focus();
  await gm.press('4', '5', 'Tab');
  await expect(gm.page.getByLabel('Hit points left')).toHaveValue('25');
  await gm.page.getByLabel('Hit points left').focus();
  await gm.press('5', '8', 'Tab', '6', '0', 'Escape');
  await expect(gm.region('Roster')).toContainText(/58\s*\/\s*60/);
});

test('an archived name is offered before a twin is made', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('character.create', { name: 'Éloi Renn', archived: true });
  const archived = async () => (await gm.call('roster.list', {})).map((each) => each.archived);
  await gm.press('c');
  await gm.type('eloi');
  await expect(gm.button(/^Unarchive “Éloi Renn”/)).toBeVisible();
  await gm.type(' renn');
  await gm.press('Enter');
  await expect(gm.region('Roster').getByRole('button', { name: /^Éloi Renn/, expanded: true })).toBeFocused();
  expect(await archived()).toEqual([false]);

  await gm.press('Control+z', '/');
  await gm.type('Eloi Renn');
  await gm.press('Shift+Enter');
  expect(await archived()).toEqual([true, false]);
});

test('a full-length portrait shows its head on the sheet, in lists and on the display', async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  const { id } = await gm.call('character.create', { name: 'Old Tam' });
  // The head is the only red in the picture.
  async function expectHead(image: Locator) {
    await image.evaluate((element: HTMLImageElement) => element.decode());
    const shot = await image.screenshot({ animations: 'disabled' });
    const redShare = await page.evaluate(
      async (bytes) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
        pen.drawImage(bitmap, 0, 0);
        const pixels = new Uint32Array(pen.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer);
        return pixels.filter((pixel) => (pixel & 0x8080c0) === 0xc0).length / bitmap.width ** 2;
      },
      [...shot],
    );
    expect(redShare).toBeGreaterThan(0.025);
  }

  await gm.press('e');
  const chooser = page.waitForEvent('filechooser');
  await gm.button('Portrait').click();
  await (await chooser).setFiles(samplePath('full-length-portrait.png'));
  await expectHead(gm.button('Portrait').locator('img'));
  await gm.press('Escape');
  await expectHead(gm.region('Roster').locator('img'));
  await gm.call('display.show', { kind: 'character', id });
  const display = await gm.playerWindow(() => gm.call('display.open', {}));
  await expectHead(display.getByRole('img', { name: 'Old Tam' }));
});
