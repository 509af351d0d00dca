import { writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { drop } from './drop';
import { expect, test } from './fixture';
import type { Gm } from './gm';
import { expectSound } from './sound';

const goTo = ({ page }: Gm, place: string) => page.evaluate((hash) => (location.hash = hash), `#/${place}`);

test('a faction is given its people, a clock and a relation, and the Table remembers it', async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  const ondine = await gm.call('character.create', { name: 'Ondine', faction: 'Guild' });
  await gm.call('note.create', { title: 'Mill', owner: { kind: 'world', id: 1 } });
  await gm.call('looseEnd.add', { stayId: 1, text: 'Who paid?' });
  await goTo(gm, 'worlds/1');
  await page.getByRole('article', { name: 'Mill' }).locator('[aria-haspopup=menu]').click();
  await page.getByRole('menuitem', { name: 'Make it a place' }).click();
  await expect(gm.region('Places and factions')).toContainText('Mill');

  await goTo(gm, `characters/${ondine.id}`);
  await gm.button('Make a page for Guild').click();
  await page.getByRole('article').getByRole('textbox', { name: 'Title' }).fill('Cartel');
  await page.getByRole('combobox', { name: 'Add someone…' }).fill('Sol');
  await gm.press('Enter');
  await expect(page.getByRole('group', { name: 'Who belongs' }).getByRole('link')).toHaveText([
    /Ondine/,
    /Sol/,
  ]);
  await page.getByRole('textbox', { name: /^Add a clock/ }).fill('Coup');
  await gm.press('Enter');
  await page.getByRole('slider', { name: 'Coup' }).press('ArrowRight');
  await gm.button('+ Relation').click();
  await page.keyboard.type('owns');
  await gm.press('Enter', 'm', 'i', 'Enter');
  await expect(page.getByRole('group', { name: 'Relations' }).getByRole('link')).toHaveText(['Mill']);
  await expectSound(gm, 'a faction');

  await goTo(gm, 'worlds/1');
  const web = page.getByRole('group', { name: 'Web of relations' });
  await web.getByRole('link', { name: 'Mill' }).focus();
  await expect(web.getByRole('listitem')).toHaveText([/Cartel\s+owns\s+Mill/]);
  await expectSound(gm, 'the web');
  const [from, to] = await Promise.all(
    ['Mill', 'Cartel'].map((name) => web.getByRole('link', { name }).boundingBox()),
  );
  await gm.press(to!.x > from!.x ? 'ArrowRight' : 'ArrowLeft', 'Enter');
  await expect(page.getByRole('article', { name: 'Cartel' })).toBeVisible();

  await gm.call('session.start', {});
  await gm.call('session.end', {});
  await gm.press('Control+1');
  await gm.region('Reminders').getByRole('button', { name: 'Advance' }).click();
  await expect(gm.region('Reminders')).toBeHidden();
  const { stay } = await gm.call('world.current', {});
  await gm.call('stay.setDates', { id: stay.id, plannedEnd: stay.firstDay });
  await gm.button('Begin one by hand').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('Marsh');
  await gm.press('Enter');
  await gm.call('hop.make', { worldId: 2 });
  await gm.call('hop.make', { worldId: 1 });
  await gm.press('Control+1');
  await expect(gm.region('Reminders')).toContainText('by way of Marsh');
  await gm.button('What may have changed (2)').click();
  await expectSound(gm, 'a return');
  await gm.press('Enter');
  await page.getByRole('form', { name: 'Who paid?' }).getByRole('button', { name: 'Accept' }).click();
  await gm.button('Done').click();
  await expect(gm.region('Reminders')).toBeHidden();
  expect((await gm.call('pages.ofWorld', { worldId: 1 })).flatMap(({ clocks }) => clocks)).toMatchObject([
    { progress: 3 },
  ]);
});

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('a pack carries a world to a second campaign, where it is equal', async ({ gm }) => {
    const { page } = gm;
    async function save() {
      await gm.button('Autres actions sur ce monde').click();
      await gm.page.getByRole('menuitem', { name: 'En faire un paquet…' }).click();
      await expect(page.getByRole('dialog')).toContainText('2 lieux, 3 factions');
      return gm.savedFile(() => gm.button('Enregistrer').click());
    }
    await gm.openExample('fr');
    await goTo(gm, 'worlds/3');
    const first = await save();
    expect(first.name).toBe('La Caravane de Sel - avec secrets.paravent-world');

    await gm.newCampaign('sigil');
    const [whole, cut] = ['Sel', 'Tronqué'].map((name) => `${gm.dataFolder}/${name}.paravent-world`) as [
      string,
      string,
    ];
    writeFileSync(whole, first.bytes);
    writeFileSync(cut, first.bytes.subarray(0, 2000));
    await drop(gm, cut);
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('tronqué. Rien n’a été modifié.');
    await gm.press('Escape');
    await drop(gm, whole);
    await expect(gm.button('Ajouter ce monde')).toBeFocused();
    await expectSound(gm, 'a pack');
    await gm.press('Enter');
    await expect(page.getByRole('group', { name: 'Toile des relations' })).toContainText('sabote');
    expect(unzipSync((await save()).bytes)).toEqual(unzipSync(first.bytes));
    await gm.press('Control+z');
    expect(await gm.call('world.list', {})).toHaveLength(1);
  });
});
