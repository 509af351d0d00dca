import { sessionText } from '@shared/messages/sessions';
import { gameNames } from '@shared/rules/games';
import { fightText } from '../src/renderer/fights/words';
import { playingText } from '../src/renderer/notes/playing/words';
import { plansText } from '../src/renderer/plans/words';
import { taskEditorText } from '../src/renderer/tasks/editor/words';
import { expect, test } from './fixture';
import type { Gm } from './gm';
import { expectSound } from './sound';

const onePixel = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

async function write(gm: Gm, text: string, ...keys: string[]) {
  await gm.settle();
  await gm.page.keyboard.insertText(text);
  await gm.press(...keys);
}

// Each game is played once with the mouse, and once with the keys.
for (const [lang, game, hands] of [
  ['en', 'sum', 'mouse'],
  ['fr', 'sum', 'keys'],
  ['en', 'sigil', 'keys'],
  ['fr', 'sigil', 'mouse'],
] as const) {
  test.describe(lang, () => {
    test.use({ locale: lang });
    const [t, cards] = [plansText[lang], playingText[lang]];

    test(`an evening of ${gameNames[game]} is planned, then played with the ${hands}`, async ({
      gm,
      page,
    }) => {
      const [plan, journal] = [gm.region(t.title), gm.region('Journal')];
      const scene = plan.locator('[aria-current=step]');
      const inOneGo = (control, ...keys: string[]) =>
        hands === 'keys' ? gm.press(...keys) : control.click().then(() => gm.settle());
      await gm.newCampaign(game);
      await gm.call('firstSteps.skip', {});
      await gm.call('character.create', { name: 'Mara', kind: 'player' });
      await gm.call('character.create', {
        name: 'Ondine',
        mannerism: 'Hums',
        want: 'Rain',
        secrets: 'Drowned',
      });

      await test.step('plan', async () => {
        await gm.button(t.writeOne).click();
        await write(gm, 'Low water', 'Enter');
        await expect(plan.locator('.cm-content')).toBeFocused();
        await gm.press('Control+a');
        await write(gm, '## Ford\n[[Ondine]] waits.');
        const chooser = page.waitForEvent('filechooser');
        await gm.button(t.addPicture).click();
        await (await chooser).setFiles({ name: 'chart.gif', mimeType: 'image/gif', buffer: onePixel });
        await expect(plan).toContainText('chart.gif');
        await gm.button(t.addScene).click();
        await write(gm, 'Mill');
        await gm.button(t.addFight).click();
        await write(gm, 'Eel raid', 'Tab');
        await write(gm, 'Eel', 'Enter');
        await gm.button(t.addTask).click();
        await page.getByRole('dialog').getByLabel(taskEditorText[lang].name, { exact: true }).fill('Sluice');
        await gm.press('Enter');
        await gm.button(t.addScene).click();
        await write(gm, 'Weir');
        for (const secret of ['The miller lied. %%HUSH%%', 'The bell rings.', 'The eels talk.']) {
          await gm.button(t.addSecret).click();
          await write(gm, secret, 'Enter');
          await expect(gm.button(t.addSecret)).toBeFocused();
        }
        await gm.button(t.done).click();
        await expect(plan.getByRole('list', { name: t.scenes })).toHaveText(/1 · Ford\s+2 · Mill\s+3 · Weir/);
        expect(await gm.call('session.current', {})).toBeNull();
        await gm.call('plan.create', { title: 'Next week', day: '2999-01-01', lang });
      });

      await test.step('play', async () => {
        await inOneGo(gm.button(t.begin), 'n');
        await expect(page.locator('li:has([data-member])').first()).toHaveText(
          /Ondine[^]*Hums[^]*Rain[^]*Drowned/,
        );
        await inOneGo(scene.getByRole('button', { name: cards.show }), 'i', 'Enter');
        expect((await gm.call('display.preview', {}))?.handout?.kind).toBe('picture');
        await inOneGo(plan.getByRole('checkbox', { name: /miller/ }), 's', '1');
        await inOneGo(gm.button(t.next), 'n');
        await page.mouse.move(0, 0);
        const top = async (name: RegExp) => (await plan.getByRole('checkbox', { name }).boundingBox())!.y;
        await expect.poll(async () => (await top(/miller/)) > (await top(/eels/))).toBe(true);
        await inOneGo(scene.getByRole('button', { name: cards.start.task }), 'f', lang === 'fr' ? 'é' : '2');
        await inOneGo(scene.getByRole('button', { name: cards.start.fight, exact: true }), 'f', 'Enter');
        await expect(gm.region(t.fight)).toContainText('Round 1');
        await expect(page.getByLabel(fightText[lang].initiativeDice('Mara'))).toBeFocused();
        await gm.press('7', 'n');
        await expect(gm.region(t.fight).locator('[aria-current=step]')).toBeVisible();
        await inOneGo(gm.button(t.title), 'Shift+L');
        await expect(scene).toContainText('2 · Mill');
        await inOneGo(plan.getByRole('checkbox', { name: /bell/ }), 's', 'Enter');
        await gm.press('Shift+L', 'Shift+N');
        await expect(scene).toContainText('2 · Mill');
        await expect(journal).toContainText(
          /Ford[^]*The miller lied\.[^]*Mill[^]*Sluice[^]*Eel raid[^]*The bell rings\./,
        );
      });

      await test.step('end', async () => {
        await page.getByTitle(sessionText[lang].end).click();
        const dialog = page.getByRole('dialog');
        await expect(dialog).toContainText(sessionText[lang].carriedTo('Next week'));
        await dialog.getByRole('region').getByRole('textbox').fill('Who rang?');
        await gm.press('Control+Enter');
        await expect(dialog).toBeHidden();
        const { recap } = (await gm.call('session.previous', {}))!;
        expect(recap).toMatch(/Eel raid[^]*Sluice[^]*The miller lied\. The bell rings\.[^]*Who rang\?/);

        const { text } = await gm.savedFile(async () => {
          await gm.press('Control+e');
          await page.getByRole('radio', { name: 'Markdown' }).check();
          await gm.press('Enter');
        });
        await gm.press('Escape');
        expect(text).toContain('The bell rings.');
        for (const told of [text, recap]) expect(told).not.toMatch(/HUSH|Ford|Mill|Weir|eels talk|Low water/);

        await gm.button(t.show('Next week')).click();
        await expect(plan).toContainText(/The bell rings\.[^]*1 · Weir[^]*Who rang\?/);
        await expect(plan.getByRole('checkbox')).toHaveAccessibleName(/^The eels talk\./);
        await expect(page).not.toHaveURL(/#\/(?!table)./);

        // A tick that was forgotten.
        await page.getByRole('link', { name: sessionText[lang].title, exact: true }).click();
        await page.getByRole('link', { name: 'Low water' }).click();
        await page.getByRole('checkbox', { name: /eels talk/ }).click();
        await gm.settle();
        expect((await gm.call('session.previous', {}))?.recap).toContain('The bell rings. The eels talk.');
      });
    });
  });
}

test('the example’s plan is rewritten in play, added to and printed, and axe finds nothing', async ({
  gm,
  page,
}) => {
  const t = plansText.en;
  const scene = gm.region(t.title).locator('[aria-current=step]');
  await gm.openExample();
  await gm.press('Shift+L');
  await gm.button('3 · The cistern wagon').click();
  await expect(gm.region(t.title)).toContainText('is bailing');
  await expectSound(gm);

  await gm.press('Shift+E');
  await expect(page.locator('.cm-content')).toBeFocused();
  await write(gm, ', at noon');
  await expectSound(gm);
  await gm.press('Escape');
  await expect(scene).toContainText('2 · At the helm, at noon');
  await gm.press('+');
  await write(gm, 'A gull', 'Enter', 'n');
  await expect(scene).toContainText('3 · A gull');
  await gm.press('b');
  await expect(gm.region('Journal')).not.toContainText('A gull');

  await gm.press('Shift+K');
  await expectSound(gm);
  await gm.button(t.showKnown).click();
  await gm.press('Escape');
  expect((await gm.call('display.preview', {}))?.handout?.text).toContain('Nobody has steered');

  await gm.button(t.menu).click();
  await page.getByRole('menuitem', { name: t.print }).click();
  const { text } = await gm.savedFile(() => gm.button('Save as a PDF').click());
  expect(text.match(/\/Type \/Page\b/g)).toHaveLength(1);
  await gm.press('Escape');

  await gm.button(t.menu).click();
  await page.getByRole('menuitem', { name: t.putAside }).click();
  await expect(gm.region(t.noPlan)).toContainText('The last wave');
  await expectSound(gm);
});
