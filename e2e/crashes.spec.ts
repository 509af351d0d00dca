import { expect, inBothHosts, test } from './fixture';
import type { Gm } from './gm';

/** Makes a built-in that some part of the screen needs throw. The function that it gives mends it. */
async function sabotage(gm: Gm, builtIn: string, when = 'true', page = gm.page) {
  await page.evaluate(`{
    const sound = (window.sound = ${builtIn});
    ${builtIn} = function (...given) {
      if (${when}) throw new Error('planted');
      return sound.apply(this, given);
    };
  }`);
  return async () => {
    await page.evaluate(`void (${builtIn} = window.sound)`);
    await expect.poll(() => gm.errors.join()).toContain('planted');
    expect(gm.errors.splice(0).filter((error) => !error.includes('planted'))).toEqual([]);
  };
}

const crashed = 'This part of the screen has stopped working';

test('a leaf that crashes says so, while the others go on', inBothHosts, async ({ gm }) => {
  await gm.newCampaign('sum');
  const mend = await sabotage(gm, 'String.prototype.codePointAt', 'String(this) === "§"');
  await gm.call('character.create', { name: 'Tam §' });
  await expect(gm.region('Roster').getByRole('alert')).toContainText(crashed);
  await gm.call('journal.write', { text: 'The wheel turns.' });
  await expect(gm.region('Journal')).toContainText('The wheel turns.');
  await mend();
  await gm.button('Try again').click();
  await expect(gm.region('Roster')).toContainText('Tam §');
});

test('a dialog that crashes says so, and can be tried again', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.press('Control+k');
  await gm.type('pasting cells');
  await gm.press('Enter');
  await gm.page.getByLabel('Paste cells here').fill('Name,Role\nTam,Ferryman');
  const mend = await sabotage(gm, 'Map.groupBy', 'given[0][0]?.id === "keep"');
  await gm.button('Read these cells').click();
  await expect(gm.page.getByRole('dialog').getByRole('alert')).toContainText(crashed);
  await mend();
  await gm.button('Try again').click();
  await expect(gm.page.getByRole('list', { name: '1 character' })).toContainText('Tam');
});

test('the display says that it has crashed, and carries on with what is shown next', async ({ gm }) => {
  await gm.newCampaign('sum');
  const show = async (name: string) => {
    const { id } = await gm.call('character.create', { name });
    await gm.call('display.show', { kind: 'character', id });
  };
  const display = await gm.playerWindow(() => gm.call('display.open', {}));
  await display.getByText('First').first().waitFor();
  const mend = await sabotage(gm, 'JSON.stringify', 'given[0]?.title === "Old Tam"', display);
  await show('Old Tam');
  await expect(display.getByRole('alert')).toContainText('could not be shown');
  await mend();
  await show('Widow Pell');
  await expect(display.getByRole('heading', { name: 'Widow Pell' })).toBeVisible();
});

test('a failure behind a key is told', async ({ gm }) => {
  await gm.newCampaign('sum');
  const mend = await sabotage(gm, 'HTMLInputElement.prototype.select');
  await gm.press('c');
  await expect(gm.page.getByRole('alert')).toContainText('went wrong on this screen');
  await mend();
});

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('a page that crashes says so, and leaves the others', async ({ gm }) => {
    const { page } = gm;
    await gm.newCampaign('sum');
    const mend = await sabotage(gm, 'Intl.Collator');
    await page.getByRole('link', { name: 'Personnages' }).click();
    await expect(page.getByRole('alert').first()).toContainText('ne fonctionne plus');
    await page.getByRole('link', { name: 'Table' }).click();
    await expect(gm.region('Distribution')).toBeVisible();
    await mend();
    await page.getByRole('link', { name: 'Personnages' }).click();
    await expect(gm.region('Personnages')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
