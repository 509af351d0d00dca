import { gameNames } from '@shared/rules/games';
import { sessionText } from '@shared/messages/sessions';
import { shellText } from '@shared/messages/shell';
import { barText } from '../src/renderer/command-bar/words';
import { displayText, stageText } from '../src/renderer/display/words';
import { fightText } from '../src/renderer/fights/words';
import { firstStepsText } from '../src/renderer/first-steps/words';
import { plansText } from '../src/renderer/plans/words';
import { rollPanelText } from '../src/renderer/rolls/words';
import { sheetText } from '../src/renderer/roster/sheet/words';
import { rosterText } from '../src/renderer/roster/words';
import { welcomeText } from '../src/renderer/shell/words';
import { expect, test } from './fixture';
import { expectSound } from './sound';

const walks = [
  {
    game: 'sum',
    lang: 'en',
    viewport: { width: 1366, height: 768 },
    figures: /Initiative 1d10\+8.*Pool Melee 8, Ranged 8/,
    attack: ['Declare', 'Declare', 'Declare', 'Declare'],
  },
  {
    game: 'sigil',
    lang: 'fr',
    viewport: { width: 1024, height: 640 },
    figures: /Initiative 1d10/,
    attack: ['Attaquer'],
  },
] as const;

for (const { game, lang, viewport, figures, attack } of walks) {
  test.describe(`${gameNames[game]}, in ${lang}`, () => {
    test.use({ locale: lang, viewport });

    // Names are typed, but no key is pressed.
    test('a first evening needs only a mouse', async ({ gm, page }) => {
      const [welcome, steps, roster, sheet] = [
        welcomeText[lang],
        firstStepsText[lang],
        rosterText[lang],
        sheetText[lang],
      ];
      const [plans, fight, session, shell] = [
        plansText[lang],
        fightText[lang],
        sessionText[lang],
        shellText[lang],
      ];
      const dialog = page.getByRole('dialog');
      const journal = gm.region('Journal');
      async function click(name: string | RegExp, within: Pick<typeof page, 'getByRole'> = page) {
        await within.getByRole('button', { name, exact: true }).click();
        await gm.settle();
      }

      await test.step('the party', async () => {
        await page.getByLabel(welcome.name).fill('Tuesdays');
        await page.getByLabel(welcome.firstWorld).fill('Brume');
        await page.getByRole('radio', { name: gameNames[game] }).check();
        await click(welcome.create);
        await expect(page.getByRole('heading', { name: steps.party.title })).toBeVisible();
        await expectSound(gm, 'first steps');
        for (const [name, player] of [
          ['Mara', 'Camille'],
          ['Éloi', ''],
        ]) {
          await page.getByLabel(steps.name, { exact: true }).fill(name);
          await page.getByLabel(steps.playedBy).fill(player);
          await click(steps.add);
        }
        await click(roster.addPlayer);
        await page.getByLabel(roster.nameOf.player).fill('Sol');
        await click(roster.createNamed('Sol'));
        const colours = await gm
          .region(roster.title)
          .locator('[data-member] > [aria-hidden]')
          .evaluateAll((faces) => faces.map((face) => getComputedStyle(face).backgroundColor));
        expect(new Set(colours.slice(0, 3)).size).toBe(3);

        await click(steps.sheetOf('Mara'));
        await expect(dialog.getByLabel(sheet.playedBy)).toHaveValue('Camille');
        await expect(dialog.getByTitle(sheet.toLedger).first()).toBeInViewport();
        await expect(dialog.getByLabel(sheet.attitude)).toHaveCount(0);
        await dialog.getByRole('radio', { name: sheet.colours.teal }).check();
        await click(shell.close, dialog);
      });

      await test.step('a roll, then a plan', async () => {
        await click(steps.rollFor('Mara'));
        await click(rollPanelText[lang].roll, dialog);
        await expect(journal).toContainText('Mara');
        await click(shell.close, dialog);
        await click(barText[lang].rollDice);
        await click(shell.close, dialog);
        await click(steps.write);
        await page.getByLabel(plans.name).fill('Arrival');
        await click(plans.done);
        await expect(page.getByRole('heading', { name: 'Arrival' })).toBeVisible();
        await expect(page.getByRole('heading', { name: steps.party.title })).toHaveCount(0);
      });

      await test.step('a fight with someone improvised, on the display', async () => {
        await click(roster.improviseShort);
        const foe = await gm.region(roster.title).locator('[aria-expanded=true] .name').innerText();
        await click(plans.fight);
        await click(fight.buttons.addParty);
        await click(`+ ${fight.add}`);
        await page.getByRole('option', { name: foe }).click();
        await click(fight.buttons.initiative);
        await click(fight.buttons.initiativeAll);
        await click(displayText[lang].players);
        const display = await gm.playerWindow(() => gm.button(displayText[lang].openShort).click());
        await page.bringToFront();
        await click(shell.close, gm.region(displayText[lang].preview));
        for (const button of attack) await click(button);
        const stage = stageText[lang];
        const clash = display.getByRole('group', { name: stage.clash });
        for (const part of [stage.attacks, foe]) await expect(clash).toContainText(part);

        await click(foe, gm.region(fight.title));
        await click(fight.buttons.damage, gm.region(fight.title));
        await gm
          .region(barText[lang].label)
          .getByRole('textbox')
          .or(gm.region(barText[lang].label).getByRole('spinbutton'))
          .fill('99');
        await gm.region(barText[lang].label).locator('[type=submit]:visible').click();
        await click(fight.actions.end);
        await expect(display.getByRole('group', { name: stage.party })).toContainText(/Mara.*Éloi.*Sol/);
      });

      await test.step('a rest, the end of the session, and a card', async () => {
        await click(plans.rest);
        await expect(journal).toContainText(/A night’s rest|Une nuit de repos/);
        await click(session.end, page.getByRole('banner'));
        await dialog.getByLabel(`${session.allPresent}, ${session.currencies.experience}`).fill('3');
        await click(session.end, dialog);
        await expect(gm.button(session.start)).toBeVisible();

        await gm.region(roster.title).getByRole('button', { name: /^Mara/ }).click();
        await click(roster.more('Mara'));
        await page.getByRole('menuitem', { name: roster.print }).click();
        const card = dialog.getByRole('article');
        for (const part of ['Camille', `${sheet.experience} 3`, figures])
          await expect(card).toContainText(part);
      });
    });
  });
}
