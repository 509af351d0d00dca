import { expect, test } from './fixture';
import { expectSound } from './sound';

const evenings = [
  {
    game: 'sum',
    locale: 'en-GB',
    viewport: { width: 1366, height: 768 },
    t: {
      start: 'Day and hour…',
      hour: '+ 1 hour',
      moment: (day, hour) => `day ${day} ${hour}`,
      bar: 'Command bar',
      lines: ['mara +20 silver', 'mara +2', 'party +34 silver', '+2h'],
      party: 'The party',
      quantity: 'Quantity',
      description: 'Description: Torch',
      handOver: 'Hand over: Torch',
      summary: 'Party: 34 silver · 1 thing',
      raise: 'Spend experience on the sheet',
      offer: 'Medicine, level 2 (now 1) · costs 4',
      price: 'Price',
      correct: 'Correct this line',
      remove: 'Delete this line',
      journal: 'Journal',
      told: [
        'Mara gets 20 silver',
        '2 hours later',
        'The party hands Torch × 2 to Mara',
        'Mara improves: Medicine, level 2',
      ],
      inCommon: 'What the party holds in common',
      leave: 'Leave',
    },
  },
  {
    game: 'sigil',
    locale: 'fr-FR',
    viewport: { width: 1024, height: 640 },
    t: {
      start: 'Jour et heure…',
      hour: '+ 1 heure',
      moment: (day, hour) => `jour ${day} ${hour}`,
      bar: 'Barre de commande',
      lines: ['mara +20 écus', 'mara +2', 'groupe +34 écus', '+2 heures'],
      party: 'Le groupe',
      quantity: 'Quantité',
      description: 'Description : Torch',
      handOver: 'Remettre : Torch',
      summary: 'Groupe : 34 écus · 1 objet',
      raise: 'Dépenser de l’expérience sur la fiche',
      offer: 'Médecine, niveau 2 (1 aujourd’hui) · coûte 4',
      price: 'Prix',
      correct: 'Corriger cette ligne',
      remove: 'Supprimer cette ligne',
      journal: 'Journal',
      told: [
        'Mara reçoit 20 écus',
        '2 heures plus tard',
        'Le groupe remet Torch × 2 à Mara',
        'Mara progresse : Médecine, niveau 2',
      ],
      inCommon: 'Les biens communs du groupe',
      leave: 'Laisser',
    },
  },
] as const;

for (const { game, locale, viewport, t } of evenings) {
  test.describe(`in ${game} and ${locale}`, () => {
    test.use({ locale, viewport });

    test('time, money, gear and experience appear as they are used, and follow a hop', async ({ gm }) => {
      const { page } = gm;
      const dialog = page.getByRole('dialog');
      await gm.newCampaign(game);
      const given = {
        game,
        hitPoints: 20,
        wounds: { general: 3 },
        skills: [{ skill: 'medicine', level: 1 }],
      };
      const { id } = await gm.call('character.create', { name: 'Mara', kind: 'player', sheet: given });
      const sheet = async () => (await gm.call('character.get', { id }))!.sheet!;
      await expect(page.getByText(/\d\d:\d\d|(Party|Groupe)\s?:/)).toHaveCount(0);

      await gm.button(t.start).click();
      await gm.press('1', '2', 'Tab', '1', '5');
      await expectSound(gm, 'the time');
      await gm.press('Enter');
      await gm.button(t.hour).dblclick();
      await expect(gm.button(t.moment(12, '17:00'))).toBeVisible();

      await gm.press('Control+k');
      for (const line of t.lines) {
        await page.getByRole('combobox', { name: t.bar }).fill(line);
        await gm.press('Enter');
      }
      await gm.press('Escape');
      expect(await sheet()).toMatchObject({ wounds: { general: 1 }, purse: [{ quantity: 20 }] });
      await gm.call('party.rest', {});
      await expect(gm.button(t.moment(13, '07:00'))).toBeVisible();
      await gm.press('Control+z');
      await expect(gm.button(t.moment(12, '19:00'))).toBeVisible();

      await gm.press('$');
      const party = gm.region(t.party);
      await party.getByLabel(t.quantity, { exact: true }).fill('5');
      await gm.press('Tab', ...'Torch', 'Enter');
      await party.getByLabel(t.description).fill('Pitch');
      await gm.button(t.handOver).click();
      await expectSound(gm, 'the purses');
      await gm.press('2', 'Enter');
      await expect(gm.region('Mara').getByLabel(t.description)).toHaveValue('Pitch');
      await gm.press('Escape');
      await expect(gm.button(t.summary)).toBeVisible();

      await gm.call('ledger.award', { characterIds: [id], currency: 'experience', amount: 5 });
      await gm.press('e');
      await dialog.getByRole('combobox', { name: t.raise }).selectOption({ label: t.offer });
      await dialog.getByLabel(t.price, { exact: true }).fill('3');
      await gm.press('Enter');
      const progress = async () => [
        (await sheet()).skills[0].level,
        (await gm.call('ledger.get', { characterId: id }))!.experience,
      ];
      expect(await progress()).toEqual([2, 2]);
      await gm.button(t.correct).first().click();
      await gm.button(t.remove).click();
      await expect.poll(progress).toEqual([1, 5]);
      await gm.press('Escape', 'Control+z');
      expect(await progress()).toEqual([2, 2]);
      for (const line of t.told) await expect(gm.region(t.journal)).toContainText(line);

      await gm.press('Shift+W');
      await expect(
        page.getByRole('group', { name: t.inCommon }).getByRole('radio', { name: t.leave }),
      ).toBeChecked();
      await gm.press('Escape');
      await gm.call('hop.make', { name: 'Second' });
      await expect(gm.button(t.start)).toBeVisible();
      expect(await sheet()).toMatchObject({ purse: [], gear: [{ name: 'Torch', quantity: 2 }] });
      await gm.call('hop.make', { worldId: 1 });
      await expect(gm.button(t.summary)).toBeVisible();
      await expect(gm.button(t.moment(12, '19:00'))).toBeVisible();
    });
  });
}
