import { expect, inBothHosts, test } from './fixture';

const sumSheet = {
  game: 'sum',
  scores: { perception: 45, empathy: 66, reasoning: 50 },
  skills: [{ skill: 'stealth', level: 2 }],
};
const sigilSheet = {
  game: 'sigil',
  scores: { strength: 45, dexterity: 55, logic: 65, willpower: 50 },
  skills: [{ skill: 'medicine', level: 2 }],
  powers: [{ name: 'Second sight', cost: 2 }],
  hitPoints: 23,
  bones: 4,
  maxBones: 5,
};

async function withParty(gm, sheet) {
  await gm.newCampaign(sheet.game);
  for (const name of ['Mara Keïta', 'Marius', 'Éloi'])
    await gm.call('character.create', { name, kind: 'player', sheet });
  return {
    panel: gm.page.getByRole('dialog', { name: /^(Roll|Jet)$/ }),
    bar: gm.region(/^(Command bar|Barre de commande)$/),
    journal: gm.region('Journal'),
  };
}

test('a test from a sheet takes 2 clicks, with its odds shown before the second', async ({ gm }) => {
  const { panel, journal } = await withParty(gm, sumSheet);
  await gm.button('Roll Empathy 66').click();
  await expect(panel).toContainText('66% success · 36% exceptional · 5% critical');
  await panel.getByRole('button', { name: 'Roll', exact: true }).click();
  await expect(journal).toContainText(/Mara Keïta · Empathy\s*.*(uccess|ailure), \d steps? · target 66/);
});

test('the odds follow the modifiers, and a state applies by itself', async ({ gm }) => {
  const { panel } = await withParty(gm, sumSheet);
  await gm.call('bar.run', { line: 'mara +focused' });
  await gm.button('Roll Reasoning 50').click();
  await panel.getByLabel('Difficulty').selectOption({ label: 'very hard −30' });
  await panel.getByLabel('Other').fill('-5');
  await expect(panel).toContainText('Reasoning 50 + Focused 10 − very hard 30 − 5 = 25');
  await expect(panel).toContainText('25% success');
});

test('a missing advanced skill offers the luck roll; a secret roll is GM-only', async ({ gm }) => {
  const { panel, journal } = await withParty(gm, sumSheet);
  await gm.button('Roll Reasoning 50').click();
  await panel.getByLabel('Skill').selectOption('Medicine');
  await panel.getByRole('button', { name: 'Luck roll' }).click();
  await panel.getByRole('button', { name: 'Secret' }).click();
  await expect(panel).toContainText('1% success');
  await gm.type('01');
  await gm.press('Enter');
  await expect(journal).toContainText(/GM only.*Mara Keïta · Medicine, luck roll\s*Success/);
});

test('an opposed test, then one test for the whole party', async ({ gm }) => {
  const { panel, journal } = await withParty(gm, sumSheet);
  await gm.button('Roll Empathy 66').click();
  await panel.getByRole('radio', { name: 'Opposed' }).check();
  await panel.getByLabel('Against').selectOption('Éloi');
  await panel.getByLabel('Real dice of Mara Keïta').click();
  await gm.type('6031');
  await gm.press('Enter');
  await expect(panel).toContainText('Éloi wins.');

  await panel.getByRole('radio', { name: 'Party' }).check();
  await gm.type('119966');
  await gm.press('Enter');
  await expect(journal).toContainText(/11\s*Mara Keïta.*99\s*Marius.*Critical failure.*66\s*Éloi/);
});

test('an advantage bought with a Bone shows both orders, swaps, and rerolls', async ({ gm }) => {
  const { panel, journal } = await withParty(gm, sigilSheet);
  const bones = gm.page.getByRole('img', { name: /^Bones/ });
  await gm.button('Roll Strength 45').click();
  await panel.getByLabel('Advantage for a Bone').selectOption('Mara Keïta (4)');
  await expect(panel).toContainText('67% success');
  await panel.getByLabel('Real dice', { exact: true }).click();
  await gm.type('24');
  await gm.press('Enter');
  await expect(panel.getByRole('status')).toContainText(/42\s*Success/);
  await panel.getByRole('button', { name: 'Swap to 24 (success)' }).click();
  await expect(panel.getByRole('status')).toContainText(/24\s*Success/);

  await panel.getByLabel('Real dice of the reroll').click();
  await gm.type('33');
  await gm.press('Enter', 'Escape');
  await expect(journal).toContainText(/Crucial success · target 45 · advantage · reroll/);
  await expect(bones).toHaveAccessibleName('Bones 2 / 5');
  await gm.button('Use Second sight · 2 Bones').click();
  await gm.button('Spend a Bone').click();
  await expect(gm.page.getByRole('alert')).toHaveText('Mara Keïta has no Bones left.');
  await gm.button('Give a Bone back').click();
  await expect(bones).toHaveAccessibleName('Bones 1 / 5');
});

test.describe('in French, on an AZERTY keyboard', () => {
  test.use({ locale: 'fr-FR' });

  test('a test from a sheet by the keyboard alone, with unshifted digits', async ({ gm }) => {
    const { panel, journal } = await withParty(gm, sumSheet);
    const score = gm.button('Tester Empathie 66');
    for (
      let tabs = 0;
      tabs < 40 && !(await score.evaluate((button) => button === document.activeElement));
      tabs++
    ) {
      await gm.press('Tab');
    }
    await gm.press('Enter', 'é', "'", 'Enter');
    await expect(journal).toContainText(/24\s*Mara Keïta · Empathie\s*Réussite exceptionnelle, 5 paliers/);
    await gm.press('Escape');
    await expect(panel).toBeHidden();
    await expect(score).toBeFocused();
  });

  test('the command bar shows its reading and odds, offers choices, and recalls', async ({ gm }) => {
    const { bar, journal } = await withParty(gm, sigilSheet);
    await gm.press('ControlOrMeta+k');
    await gm.type('mar médecine dex -20 av');
    await expect(bar.getByRole('option')).toContainText(['Mara Keïta', 'Marius']);
    await gm.press('Enter');
    await expect(bar).toContainText('Mara Keïta · DEX 55 + Médecine 20 − 20 = 55 · avantage');
    await expect(bar).toContainText(/76\s% de réussite/);
    await gm.type("='è");
    await gm.press('Enter');
    await expect(journal).toContainText(/47\s*Mara Keïta · Médecine, DEX\s*Réussite/);

    await gm.type('eloi -3');
    await expect(bar).toContainText('Éloi · Points de vie 23 → 20');
    await gm.press('Enter', 'ArrowUp', 'Enter');
    await expect(journal).toContainText('reste 17 sur 23');
    await gm.press('ControlOrMeta+z');
    await expect(journal).not.toContainText('reste 17 sur 23');
  });
});

test('the command bar keeps a refused line, writes the journal and runs actions by name', async ({ gm }) => {
  const { bar, journal } = await withParty(gm, sumSheet);
  await gm.press('ControlOrMeta+k');
  await gm.type('sum 55 = 4 10');
  await gm.press('Enter');
  await expect(bar.getByRole('combobox')).toHaveValue('sum 55 = 4 10');
  await expect(bar).toContainText('The units die shows 0 to 9, not 10.');

  await bar.getByRole('combobox').fill('> <b>Rain</b> at last');
  await gm.press('Enter');
  await expect(journal).toContainText('<b>Rain</b> at last');

  await gm.type('light the');
  await gm.press('Enter');
  await expect(gm.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await gm.press('Shift+A', '?');
  await expect(gm.page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(/Next turn\s*N/);
});

test('a frightened character recovers from the command bar, on real dice', async ({ gm }) => {
  await gm.newCampaign('sigil');
  await gm.press('Shift+C', 'A', 'd', 'a', 'Enter', 'Escape', 'Control+k');
  await gm.type('ada +fri');
  await gm.press('Enter');
  await expect(gm.region('Roster')).toContainText('Frightened');
  await gm.type('recover');
  await gm.press('Enter', '1', '2', 'Enter');
  await expect(gm.region('Roster')).not.toContainText('Frightened');
});

/** As a slow disk would. */
async function delayAnswers(gm) {
  test.skip(
    (await gm.call('workspace.get', {})).host !== 'browser',
    'A desktop window has no socket to delay',
  );
  await gm.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      setTimeout(() => send.call(this, text), 300);
    };
  });
}

test('a line typed before the last is answered is a line of its own', inBothHosts, async ({ gm, page }) => {
  await gm.newCampaign('sum');
  await gm.press('Control+k');
  await delayAnswers(gm);
  await page.keyboard.type('> Dawn\n\n> Dusk');
  await gm.settle();
  await expect(gm.region('Command bar').getByRole('combobox')).toHaveValue('> Dusk');
  await gm.press('Enter');
  await expect(gm.region('Journal').getByRole('listitem')).toHaveText([/^\s*Dawn/, /^\s*Dusk/]);
  await expect(gm.region('Command bar').getByRole('combobox')).toHaveValue('');
});

test(
  'lines typed in one burst keep their order, and a refused one is told and can be recalled',
  inBothHosts,
  async ({ gm, page }) => {
    await gm.newCampaign('sum');
    await gm.press('Control+k');
    await page.keyboard.type('> a\n> b\n> c\n> d\n');
    await expect(gm.region('Journal').getByRole('listitem')).toHaveText([/^\s*a/, /^\s*b/, /^\s*c/, /^\s*d/]);
    await delayAnswers(gm);
    await page.keyboard.type('zzzqq\n> e\n');
    await expect(page.getByText(/zzzqq/)).toBeVisible();
    await expect(gm.region('Journal').getByRole('listitem')).toHaveCount(5);
    const line = gm.region('Command bar').getByRole('combobox');
    await expect(line).toHaveValue('');
    await gm.press('ArrowUp', 'ArrowUp');
    await expect(line).toHaveValue('zzzqq');
  },
);

test('a line typed as for a dice bot is rolled, or leads to the game’s own', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  await gm.call('session.start', {});
  const bar = gm.region('Command bar');
  await gm.press('ControlOrMeta+k');
  await page.keyboard.insertText('/r 2d6 + 3 # damage = 4 5');
  await expect(bar).toContainText('Dice · damage');
  await gm.press('Enter');
  await expect(gm.region('Journal')).toContainText(/12\s*2d6\+3 · damage/);

  await gm.press('ControlOrMeta+k');
  await page.keyboard.insertText('1d100<=45 = 12');
  await page.getByRole('option', { name: 'sum 45' }).click();
  await gm.press('Enter');
  await expect(gm.region('Journal')).toContainText('target 45');
});
