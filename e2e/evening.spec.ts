import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sessionText } from '@shared/messages/sessions';
import { shellText } from '@shared/messages/shell';
import { gameNames } from '@shared/rules/games';
import { exportText } from '../src/renderer/export/words';
import { fightText } from '../src/renderer/fights/words';
import { sheetText } from '../src/renderer/roster/sheet/words';
import { rosterText } from '../src/renderer/roster/words';
import { welcomeText } from '../src/renderer/shell/words';
import { taskEditorText } from '../src/renderer/tasks/editor/words';
import { tasksText } from '../src/renderer/tasks/words';
import { hopText } from '../src/renderer/worlds/hop-words';
import { worldsText } from '../src/renderer/worlds/words';
import { expect, inBothHosts, test } from './fixture';

const evenings = {
  sigil: {
    score: { en: 'Logic', fr: 'Logique' },
    skill: { en: 'Medicine', fr: 'Médecine' },
    verdict: { en: 'Crucial success · 65 + 20 = 85', fr: 'Réussite cruciale · 65 + 20 = 85' },
    // Logic 65 gives a second die.
    initiative: { dice: '39', total: 9 },
    task: { kind: 'extended', goal: '80', throws: ['42', '99'], progress: '42 / 80' },
  },
  sum: {
    score: { en: 'Reasoning', fr: 'Réflexion' },
    skill: { en: 'Research', fr: 'Recherche' },
    verdict: {
      en: 'Exceptional success, 5 steps · 65 + 20 = 85',
      fr: 'Réussite exceptionnelle, 5 paliers · 65 + 20 = 85',
    },
    initiative: { dice: '9', total: 17 },
    task: { kind: 'overTime', goal: '8', throws: ['15', '50'], progress: '2 / 8' },
  },
};

for (const [lang, locale] of [
  ['en', 'en-GB'],
  ['fr', 'fr-FR'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    const welcome = welcomeText[lang];

    for (const [game, evening] of Object.entries(evenings)) {
      test(`a first evening of ${gameNames[game]}`, async ({ gm }) => {
        const label = (text) => gm.page.getByLabel(text, { exact: true });
        const dialog = () => gm.page.getByRole('dialog');
        const journal = () => gm.region('Journal');
        const active = () => gm.region(fightText[lang].title).locator('[aria-current="step"]');
        const write = async (text) => {
          await gm.settle();
          await gm.page.keyboard.insertText(text);
          await gm.press('Enter');
        };

        await test.step('create the campaign', async () => {
          await label(welcome.name).fill('Les Écluses');
          await label(welcome.firstWorld).fill('Cités Noyées');
          await gm.page.getByRole('radio', { name: gameNames[game] }).check();
          await label(welcome.hops).check();
          await gm.button(welcome.create).click();
        });

        await test.step('start a session, and add a player character and an NPC', async () => {
          await gm.button(sessionText[lang].start).click();
          await gm.press('Shift+C');
          await write('Mara');
          await gm.press('Escape', 'e');
          await dialog().getByLabel(evening.score[lang], { exact: true }).fill('65');
          await label(sheetText[lang].add.skills).click();
          await gm.page.getByRole('menuitem', { name: evening.skill[lang] }).click();
          await label(sheetText[lang].of(sheetText[lang].level, evening.skill[lang])).fill('2');
          await gm.press('Escape', 'c');
          await write('Vasque');
          await expect(gm.region(rosterText[lang].title)).toContainText(/Mara.*Vasque/);
        });

        await test.step('roll from the sheet, with real dice and with generated ones', async () => {
          await gm.region(rosterText[lang].title).getByRole('button', { name: /^Mara/ }).click();
          await gm.button(new RegExp(`${evening.skill[lang]} 85$`)).click();
          await gm.press('4', '4', 'Enter');
          await expect(journal()).toContainText(evening.verdict[lang]);
          // Sooner, it would be the second half of a double Enter.
          await gm.page.waitForTimeout(400);
          await gm.press('Enter', 'Escape');
          await expect(journal().getByText('65 + 20 = 85')).toHaveCount(2);
        });

        await test.step('run a task on its bar', async () => {
          await gm.press('Shift+T');
          await gm.page.keyboard.insertText('Registre');
          await label(taskEditorText[lang].goals[evening.task.kind]).fill(evening.task.goal);
          await gm.press('Enter');
          for (const dice of evening.task.throws) await gm.press(...dice, 'Enter');
          await expect(gm.region(tasksText[lang].title)).toContainText(evening.task.progress);
          await gm.press('Escape');
        });

        await test.step('fight into a second round', async () => {
          await gm.button(fightText[lang].title).click();
          await gm.button(fightText[lang].buttons.addParty).click();
          await gm.press('a', 'v', 'a', 'Enter', 'i', ...evening.initiative.dice);
          await expect(journal()).toContainText(
            new RegExp(`${evening.initiative.total}\\D*Mara · initiative`),
          );
          await gm.press('n', ...(game === 'sum' ? ['n', 'n'] : []), 'n', 'n', 'd', '3', 'Enter');
          await expect(gm.region(fightText[lang].title)).toContainText('Round 2');
          await expect(journal()).toContainText('−3');
        });

        await test.step('write a line, undo it and redo it', async () => {
          await gm.press('j');
          await write('La herse retombe.');
          await gm.press('Escape', 'ControlOrMeta+z');
          await expect(journal()).not.toContainText('La herse retombe.');
          await gm.press('ControlOrMeta+Shift+Z');
          await expect(journal()).toContainText('La herse retombe.');
        });

        await test.step('quit in mid-fight, and find everything as it was, undo included', async () => {
          const before = await active().textContent();
          await gm.restart();
          await expect(active()).toHaveText(before);
          await expect(gm.region(tasksText[lang].title)).toContainText(evening.task.progress);
          await gm.press('ControlOrMeta+z', 'ControlOrMeta+z');
          await expect(journal()).not.toContainText('−3');
          await gm.press('ControlOrMeta+y', 'ControlOrMeta+y');
          await expect(active()).toHaveText(before);
        });

        await test.step('hop, and find both worlds in the log', async () => {
          await gm.page.getByRole('button', { name: /(hop in|saut dans) (59|6[0-2])/ }).click();
          await label(hopText[lang].nextWorld).fill('Hôtel Minuit');
          await gm.press('Enter');
          await gm.page.getByRole('link', { name: shellText[lang].pages.worlds }).click();
          const stays = gm.page.getByRole('list', { name: worldsText[lang].stays, exact: true });
          await expect(stays.getByRole('heading')).toHaveText(['Hôtel Minuit', 'Cités Noyées']);
        });

        await test.step('end the session, and export it as Markdown', async () => {
          await gm.page.getByRole('button', { name: sessionText[lang].end }).click();
          await dialog().getByRole('button', { name: sessionText[lang].end }).click();
          await expect(gm.button(sessionText[lang].start)).toBeVisible();
          await gm.press('ControlOrMeta+e');
          await gm.page.getByRole('radio', { name: 'Markdown' }).check();
          const { name, text } = await gm.savedFile(() =>
            dialog().getByRole('button', { name: exportText[lang].save }).click(),
          );
          expect(name).toMatch(/\.md$/);
          for (const told of [
            sessionText[lang].session(1),
            'La herse retombe.',
            '65 + 20 = 85',
            'Round 2',
            'Hôtel Minuit',
          ]) {
            expect(text).toContain(told);
          }
        });
      });
    }

    test('a refused form keeps what was typed; the example opens, and is then a recent campaign', async ({
      gm,
    }) => {
      await gm.page.getByLabel(welcome.name).fill('Les Écluses');
      await gm.button(welcome.create).click();
      await expect(gm.page.getByRole('alert')).toHaveText(
        lang === 'en'
          ? 'First world: this cannot be left empty.'
          : /^Premier monde\s: ce champ ne peut pas rester vide\.$/,
      );
      await expect(gm.page.getByLabel(welcome.name)).toHaveValue('Les Écluses');

      await gm.button(welcome.example).click();
      const active = gm.region(fightText[lang].title).locator('[aria-current="step"]');
      await expect(active).toContainText('Nour Belkacem');
      await gm.button(/^Paravent/).click();
      await gm.page.getByRole('menuitem', { name: shellText[lang].switchCampaign }).click();
      await gm.button(/^(The Lamplighter’s Road|La Route de l’Allumeur)/).click();
      await expect(active).toContainText('Nour Belkacem');
    });
  });
}

test(
  'a file that is not a campaign, or is from a newer version, is refused and left untouched',
  inBothHosts,
  async ({ gm }) => {
    await gm.newCampaign('sum');
    const { path } = await gm.call('workspace.get', {});
    await gm.call('campaign.close', {});
    const newer = readFileSync(path);
    newer.writeInt32BE(99, 60);

    for (const [bytes, cause] of [
      [Buffer.from('Dear diary'), 'is not a Paravent campaign'],
      [newer, 'was saved by a newer Paravent'],
    ]) {
      const other = join(gm.dataFolder, 'campaigns', 'Other.paravent');
      writeFileSync(other, bytes);
      await gm.page.reload();
      await gm.button(/^Other/).click();
      await expect(gm.page.getByRole('alert').first()).toContainText(cause);
      expect(readFileSync(other).equals(bytes)).toBe(true);
    }
  },
);
