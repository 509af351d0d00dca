import { formatDay } from '@shared/language/format';
import { expect, test } from './fixture';
import type { Gm } from './gm';
import { expectAccessible } from './sound';

const dialog = (gm: Gm) => gm.page.getByRole('dialog');
const daysAgo = (days: number) => new Date(Date.now() - days * 24 * 3600_000).toLocaleDateString('sv');

async function visit(gm: Gm, path: string) {
  await gm.page.evaluate((hash) => (location.hash = hash), `#/${path}`);
  await gm.settle();
}

async function withMara(gm: Gm) {
  await gm.newCampaign('sum');
  return gm.call('character.create', { name: 'Mara', kind: 'player' });
}

test('a year-old campaign is entered newest first, and each session is in its stay', async ({ gm, page }) => {
  await withMara(gm);
  await gm.call('character.create', { name: 'Sol', kind: 'player' });
  await visit(gm, 'worlds/stay/1');
  await page.getByLabel('First day').fill(daysAgo(40));
  await gm.press('Enter');

  async function enterSessions(...evenings: [title: string, days: number][]) {
    await visit(gm, 'sessions');
    await gm.button('Enter a past session').click();
    for (const [title, days] of evenings) {
      await dialog(gm).getByLabel('Date').fill(daysAgo(days));
      await dialog(gm).getByLabel('Title').fill(title);
      await dialog(gm).getByLabel('Recap').fill(`${title}, as it went.`);
      await dialog(gm)
        .getByRole('checkbox', { name: 'Sol' })
        .setChecked(title !== 'Thaw');
      await dialog(gm).getByLabel('Everyone present, Experience').fill('2');
      await gm.press(title === evenings.at(-1)?.[0] ? 'Control+Enter' : 'Control+Shift+Enter');
    }
    await expect(dialog(gm)).toBeHidden();
  }

  async function enterStay(name: string, days: number) {
    await visit(gm, 'worlds');
    await gm.button('Enter a past stay').first().click();
    await dialog(gm).getByRole('combobox').fill(name);
    await dialog(gm).getByLabel('First day').fill(daysAgo(days));
    await gm.press('Enter');
    await expect(dialog(gm)).toBeHidden();
  }

  await enterSessions(['Last week', 7], ['Arrival', 35]);
  await enterStay('Winter', 200);
  await enterSessions(['Thaw', 60], ['First snow', 190], ['The beginning', 360]);
  await enterStay('Marsh', 365);

  await visit(gm, 'worlds/stay/1');
  for (const titles of [['Arrival', 'Last week'], ['First snow', 'Thaw'], ['The beginning']]) {
    await expect(gm.region('Sessions').getByRole('link')).toHaveText(titles);
    await expect(page.getByRole('row', { name: /Mara/ })).toContainText(`+${titles.length * 2}`);
    await gm.press('ArrowLeft');
  }

  await visit(gm, 'sessions');
  const listed = gm.region('Sessions').getByRole('link');
  await expect(listed).toHaveText([
    /5\s*Last week.*First/s,
    /4\s*Arrival.*First/s,
    /3\s*Thaw.*Winter/s,
    /2\s*First snow.*Winter/s,
    /1\s*The beginning.*Marsh/s,
  ]);
  await listed.nth(2).click();
  await expect(gm.region('Session 3').getByRole('checkbox', { name: 'Sol' })).not.toBeChecked();
  await gm.press('j');
  await gm.type('The ice gives.');
  await gm.press('Enter');
  await expect(gm.region('Journal').getByRole('listitem')).toHaveText([/Mara gains 2/, 'The ice gives.']);
  await expectAccessible(page);
  await visit(gm, 'table');
  await expect(page.getByRole('group', { name: 'Previously' })).toContainText('Last week, as it went.');
  await expect(gm.button('Start a session')).toBeVisible();
});

test('a roll away from the Table is shown, is not recorded, and offers a session', async ({ gm, page }) => {
  await withMara(gm);
  await visit(gm, 'characters');
  await gm.press('Control+k');
  await gm.type('1d6 = 4');
  await gm.press('Enter');
  const shown = page.getByRole('group', { name: 'Roll outside a session' });
  await expect(shown).toContainText(/4.*Not recorded/s);
  await gm.press('Escape', 'r');
  await dialog(gm).getByRole('button', { name: /^Roll/ }).click();
  expect(await gm.call('session.current', {})).toBeNull();
  await dialog(gm).getByRole('button', { name: 'Start a session' }).click();
  await expect(dialog(gm)).toContainText('The next rolls go into session 1');
  await gm.press('Enter');
  expect(await gm.call('journal.latest', { limit: 5 })).toHaveLength(1);
});

test('an award is kept by “Not yet”, shown on reopening, and corrected in the ledger', async ({
  gm,
  page,
}) => {
  const mara = await withMara(gm);
  await gm.call('session.addPast', { day: daysAgo(7) });
  await gm.call('journal.write', { text: 'The lock.' });
  const offerToEnd = () =>
    page
      .getByRole('banner')
      .getByRole('button', { name: /End the session/ })
      .click();
  await offerToEnd();
  await dialog(gm).getByLabel('Mara, Experience').fill('40');
  await gm.button('Not yet').click();
  await offerToEnd();
  await expect(dialog(gm).getByLabel('Mara, Experience')).toHaveValue('40');
  await dialog(gm)
    .getByRole('button', { name: /End the session/ })
    .click();

  await visit(gm, 'sessions');
  await gm.button('More for this session').click();
  await page.getByRole('menuitem', { name: 'Reopen the session' }).click();
  await gm.call('journal.write', { text: 'The gate.' });
  await offerToEnd();
  await expect(dialog(gm).getByRole('group', { name: 'Already awarded' })).toContainText('Experience +40');
  await expect(dialog(gm).getByLabel('Mara, Experience')).toHaveValue('');
  await expect(dialog(gm).getByLabel('Recap')).toHaveValue('The lock. The gate.');
  await dialog(gm)
    .getByRole('button', { name: /End the session/ })
    .click();

  await visit(gm, `characters/${mara.id}`);
  await gm.button('Correct this line').click();
  await page
    .getByRole('form', { name: 'Correct this line' })
    .getByLabel('Session')
    .selectOption({ index: 2 });
  await gm.press('4', 'Enter');
  await expect(gm.region('Ledger').getByRole('listitem')).toHaveText([/\+4\s.*Session 1/s]);
  await gm.press('Enter');
  await gm.button('Delete this line').click();
  await expect(gm.region('Ledger').getByRole('definition').first()).toHaveText('0');
});

test('Enter takes the suggested world, and the stay left behind is then corrected', async ({ gm, page }) => {
  await withMara(gm);
  await gm.call('world.create', { name: 'Charlie' });
  await gm.call('stay.setDates', { id: 1, firstDay: daysAgo(50) });
  await gm.call('task.create', { kind: 'clock', name: 'Flood', goal: 4 });
  await gm.press('Shift+W');
  await gm.type('Char');
  await gm.press('Enter');
  expect(await gm.call('world.list', {})).toHaveLength(2);

  await visit(gm, 'worlds/stay/1');
  await page.getByRole('link', { name: 'Flood' }).click();
  await expect(gm.region('Journal').locator('[aria-current]')).toContainText('Flood');
  await visit(gm, 'worlds/stay/1');
  await page.getByLabel('Last day').fill(daysAgo(10));
  await gm.button('More').click();
  await page.getByRole('menuitem', { name: 'Change this stay’s world' }).click();
  await dialog(gm).getByRole('combobox').fill('Char');
  await gm.press('ArrowDown', 'Enter');
  await expect(page.getByRole('article', { name: 'Char', exact: true })).toBeVisible();

  await visit(gm, 'worlds/stay/2');
  await expect(page.getByLabel('First day')).toHaveValue(formatDay(daysAgo(10), 'en', 'medium'));
  await page.getByLabel('Planned hop').fill('1/3/2062');
  await gm.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('1 March 2062: is that the right year?');
  await visit(gm, 'worlds/stay/1');
  await gm.button('More').click();
  await page.getByRole('menuitem', { name: /Delete this stay/ }).click();
  await expect(page.getByText(/Deleted: 1 stay/)).toBeVisible();
});
