import { games } from '@shared/rules/games';
import { sample } from '../test/rosters';
import { expect, test } from './fixture';
import type { Gm } from './gm';

// Whatever can be exported and imported goes out and comes back by the GM's own gestures.

const words = {
  en: {
    locale: 'en-GB',
    characters: 'Characters',
    transfer: /^Import/,
    exportAs: 'Export the characters as',
    importFile: 'Import characters from a file…',
    understood: 'Everything was understood.',
    rules: 'Rules',
    houseRules: /^Change these rules/,
    saveRules: 'Save to a file',
    loadRules: 'Load these house rules',
    scope: 'What to export',
    gm: 'The GM',
    openArchive: 'Open it as a new campaign',
    imported: 'Imported as a new campaign',
  },
  fr: {
    locale: 'fr-FR',
    characters: 'Personnages',
    transfer: /^Import/,
    exportAs: 'Exporter les personnages en',
    importFile: 'Importer des personnages depuis un fichier…',
    understood: 'Tout a été compris.',
    rules: 'Règles',
    houseRules: /^Modifier ces règles/,
    saveRules: 'Enregistrer dans un fichier',
    loadRules: 'Charger ces règles maison',
    scope: 'Quoi exporter',
    gm: 'Le MJ',
    openArchive: 'L’ouvrir comme nouvelle campagne',
    imported: 'Nouvelle campagne importée',
  },
};

const rosters = { sigil: ['sigil-npcs.csv', 'foundry-actor.json'], sum: ['sum-pnj.csv'] };

async function everyone(gm: Gm) {
  const all = [];
  for (const { id } of await gm.call('roster.list', {})) all.push(await gm.call('character.get', { id }));
  return all;
}

for (const lang of ['en', 'fr'] as const) {
  const t = words[lang];

  async function importFile(gm: Gm, path: string) {
    const chooser = gm.page.waitForEvent('filechooser');
    await gm.button(/^Paravent/).click();
    await gm.page.getByRole('menuitem', { name: t.importFile }).click();
    await (await chooser).setFiles(path);
  }

  test.describe(`in ${lang}`, () => {
    test.use({ locale: t.locale });

    for (const game of games) {
      test(`a ${game} roster comes back the same, from CSV and from JSON`, async ({ gm }) => {
        const { page } = gm;
        await gm.newCampaign(game);
        for (const name of rosters[game])
          await gm.call('import.run', { base64: sample(name).toString('base64'), lang });
        await gm.call('health.damage', { characterIds: [1], points: 2 });
        const before = await everyone(gm);
        await page.getByRole('link', { name: t.characters }).click();
        const paths = [];
        for (const format of ['CSV', 'JSON']) {
          await gm.button(t.transfer).click();
          const item = page.getByRole('menuitem', { name: `${t.exportAs} ${format}` });
          paths.push((await gm.savedFile(() => item.click())).path);
        }

        for (const path of paths) {
          await gm.newCampaign(game);
          await importFile(gm, path);
          await expect(page.getByText(t.understood)).toBeVisible();
          await gm.press('Enter');
          await expect(page.getByRole('dialog')).toBeHidden();
          expect(await everyone(gm)).toEqual(before);
        }
      });
    }

    test('house rules come back the same, in another campaign', async ({ gm }) => {
      const rules = async () => (await gm.call('campaign.setting', {})).rules;
      await gm.newCampaign('sum');
      const base64 = Buffer.from('Nom;Adresse;Compétences\nIda;50;Pêche à l’œil 2').toString('base64');
      await gm.call('import.run', { base64, lang, addSkills: true });
      const before = await rules();
      await gm.page.getByRole('link', { name: t.rules }).click();
      await gm.button(t.houseRules).first().click();
      const { path } = await gm.savedFile(() => gm.button(t.saveRules).click());

      await gm.newCampaign('sum');
      expect(await rules()).not.toEqual(before);
      await importFile(gm, path);
      await gm.button(t.loadRules).click();
      await expect.poll(rules).toEqual(before);
    });

    test('a campaign comes back the same from its archive, and is told from its original', async ({ gm }) => {
      const { page } = gm;
      async function archive() {
        await gm.press('Control+e');
        await page.getByRole('combobox', { name: t.scope }).selectOption('campaign');
        for (const name of [t.gm, 'JSON']) await page.getByRole('radio', { name, exact: true }).check();
        const { path, text } = await gm.savedFile(() => gm.press('Enter'));
        await gm.press('Escape');
        return { path, content: { ...JSON.parse(text), exportedAt: null } };
      }
      const openPath = async () => (await gm.call('workspace.get', {})).path!;

      await gm.openExample(lang);
      const original = await openPath();
      const first = await archive();
      await importFile(gm, first.path);
      await gm.button(t.openArchive).click();
      await expect(page.getByText(t.imported)).toBeVisible();
      const copy = await openPath();
      expect(copy).not.toBe(original);
      expect((await archive()).content).toEqual(first.content);

      await gm.call('campaign.close', {});
      for (const path of [original, copy]) await expect(page.getByText(path, { exact: true })).toBeVisible();
    });
  });
}
