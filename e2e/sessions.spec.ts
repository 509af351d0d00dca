import { expect, inBothHosts, test } from './fixture';
import type { Gm } from './gm';
import { expectSound } from './sound';

const entriesOf = (gm: Gm) => gm.region('Journal').locator('visible=true').getByRole('listitem');

async function write(gm: Gm, key: string, text: string) {
  await gm.press(key);
  await gm.page.keyboard.insertText(text);
  await gm.press('Enter');
}

test('the journal is written, starred, edited, hidden and pruned from the keyboard', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  await write(gm, 'Shift+J', 'The lock');
  await write(gm, 'j', 'Ondine <b>waits</b>.');
  await write(gm, 'Control+j', 'The eel follows.');
  await expect(entriesOf(gm)).toHaveText([/Scene · The lock/, /Ondine <b>waits<\/b>\./, /GM only · The eel/]);
  await expect(page.getByRole('link', { name: /Session 1 · 0.min/ })).toBeVisible();

  await gm.press('PageUp', 'Delete', '*', 'Enter');
  await page.keyboard.insertText(' She hums.');
  await gm.press('Enter', 'v');
  await expect(entriesOf(gm)).toHaveText([/The lock/, /GM only · Ondine <b>waits<\/b>\. She hums\./]);
  await expect(entriesOf(gm).last()).toBeFocused();
  await expect(entriesOf(gm).last().getByRole('img', { name: 'Key moment' })).toBeVisible();
  await expectSound(gm);

  await gm.press('Escape', 'Control+z', 'Control+z', 'Control+z', 'Control+z');
  await expect(entriesOf(gm)).toHaveCount(3);
});

test('the latest roll can be rerolled, and an older one overruled', async ({ gm, page }) => {
  await gm.newCampaign('sigil');
  const mara = await gm.call('character.create', { name: 'Mara', kind: 'player' });
  await gm.call('test.roll', { request: { base: 50 }, dice: '42' });
  await expect(entriesOf(gm).getByRole('button')).toHaveCount(0);
  await gm.call('test.roll', { request: { characterId: mara.id, score: 'logic' } });
  await entriesOf(gm)
    .getByRole('button', { name: /Reroll/ })
    .click();
  await expect(entriesOf(gm).last()).toContainText('reroll');

  await entriesOf(gm).first().hover();
  await gm.button('More for this entry').click();
  await page.getByRole('menuitem', { name: 'Overrule: failure' }).click();
  await expect(entriesOf(gm).last()).toContainText(/42.*Failure.*overruled by the GM/s);
});

test('the journal swaps a roll’s dice, copies it for Discord and exports its session', async ({
  gm,
  page,
}) => {
  await gm.newCampaign('sigil');
  await gm.call('test.roll', { request: { base: 50, advantage: true }, dice: '72' });
  await gm.button('Swap to 72 (failure)').click();
  await expect(entriesOf(gm)).toHaveText([/27.*replaced/s, /72.*dice swapped/s]);

  await gm.press('PageUp', 'c');
  await expect(page.getByText('Copied for Discord.')).toBeVisible();

  await gm.region('Journal').getByRole('button', { name: 'Export' }).click();
  await expect(page.frameLocator('iframe').getByRole('main')).toContainText('dice swapped');
});

test(
  'a half-typed line survives a reload, still GM-only, and is written once',
  inBothHosts,
  async ({ gm }) => {
    await gm.newCampaign('sum');
    await gm.press('ControlOrMeta+j');
    await gm.type('He lies');
    await gm.page.reload();
    const field = gm.region('Journal').getByRole('textbox');
    await expect(field).toHaveValue('He lies');
    await field.press('Enter');
    await gm.settle();
    await gm.page.reload();
    await expect(field).toHaveValue('');
    expect(await gm.call('journal.latest', { limit: 5 })).toMatchObject([{ secret: true }]);
  },
);

test('a pasted line that starts with >> is for the GM alone', async ({ gm }) => {
  await gm.newCampaign('sum');
  await write(gm, 'j', '>> The eel follows.');
  await write(gm, 'j', 'It rains.');
  await expect(entriesOf(gm)).toHaveText(['GM only · The eel follows.', 'It rains.']);
});

test('a run of initiatives takes one line, until it is unfolded', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('fight.add', { name: 'Guard', count: 5 });
  await gm.call('fight.add', { name: 'Eel', hidden: true });
  await gm.call('fight.rollInitiative', { who: 'everyone' });
  await expect(entriesOf(gm)).toHaveText([/Initiative.*Eel/s, /Round 1/]);
  await expect(entriesOf(gm).getByRole('img', { name: 'GM only' })).toHaveCount(1);
  await expectSound(gm);
  await gm.press('PageUp', 'ArrowUp', 'Enter');
  await expect(entriesOf(gm)).toHaveCount(7);
  await expect(entriesOf(gm).nth(5)).toBeFocused();
});

test('a search leads to its entry, however far down the session', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  const tests = Array.from({ length: 45 }, () => ({ request: { base: 50 } }));
  for (let group = 0; group < 7; group++) await gm.call('test.rollGroup', { tests });
  await gm.call('journal.write', { text: 'A heron watches.' });
  await gm.call('test.rollGroup', { tests });
  await gm.press('Control+f');
  await gm.type('heron');
  await expect(page.getByRole('dialog')).toContainText('A heron watches.');
  await gm.press('Enter');
  const marked = gm.region('Journal').locator('[aria-current]');
  await expect(marked).toContainText('A heron watches.');
  await expect(marked).toBeInViewport();
});

test('older entries come as the GM scrolls back, without moving those in view', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  for (let group = 0; group < 4; group++)
    await gm.call('test.rollGroup', { tests: Array.from({ length: 50 }, () => ({ request: { base: 50 } })) });
  await expect(gm.button('Older entries')).toBeAttached();
  await expect(entriesOf(gm).last()).toBeInViewport();
  const top = async () => (await entriesOf(gm).last().boundingBox())!.y;
  const before = await top();
  await entriesOf(gm).last().hover();
  await page.mouse.wheel(0, -100);
  await expect.poll(() => entriesOf(gm).count()).toBeGreaterThan(120);
  await expect.poll(top).toBeCloseTo(before + 100, -1);

  await gm.button('Older entries').scrollIntoViewIfNeeded();
  const scrolled = await top();
  await gm.button('Older entries').click();
  await expect(entriesOf(gm)).toHaveCount(200);
  expect(await top()).toBeCloseTo(scrolled, -1);
  await expect(gm.button('Older entries')).toBeHidden();
});

test('a session ends with awards and a recap, which opens the next one', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  for (const name of ['Mara', 'Sol']) await gm.call('character.create', { name, kind: 'player' });
  await write(gm, 'j', 'They reach the lock.');
  await page.getByRole('button', { name: /End the session/ }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill('The lock');
  await dialog.getByRole('checkbox', { name: 'Sol' }).uncheck();
  await dialog.getByLabel('Everyone present, Experience').fill('3');
  await expect(dialog.getByLabel('Recap')).toHaveValue('They reach the lock.');
  await expectSound(gm);
  await dialog.getByLabel('Recap').fill('They reach the lock, at last.');
  await gm.press('Control+Enter');
  await expect(entriesOf(gm)).toHaveText([/They reach/, /Mara gains 3 constant experience/]);

  await gm.button('Start a session').click();
  await expect(page.getByRole('group', { name: 'Previously' })).toContainText(
    'They reach the lock, at last.',
  );

  await gm.press('Control+4');
  await expect(gm.region('Session 2')).toBeVisible();
  await write(gm, '/', 'at last');
  await expect(gm.region('Sessions').getByRole('link')).toHaveText([/The lock/]);
  await expect(gm.region('Session 1').getByRole('checkbox', { name: 'Sol' })).not.toBeChecked();
  await expectSound(gm);
});

test('a session left open is asked about, and closed at its last entry', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  const { at } = await gm.call('journal.write', { text: 'They sleep.' });
  await page.clock.setFixedTime(Date.now() + 7 * 24 * 3600_000);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Session 1 was left open');
  await gm.button('Close it there').click();
  await expect(page.getByRole('group', { name: 'Previously' })).toContainText('They sleep.');
  expect(await gm.call('session.previous', {})).toMatchObject({ endedAt: at });
});
