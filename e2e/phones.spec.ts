import { expect, test } from './fixture';
import type { Gm } from './gm';
import { openTable, Phone, withPhones } from './phone';
import { expectSound } from './sound';

test.use(withPhones);
test.afterEach(({ browser }) =>
  Promise.all(
    browser
      .contexts()
      .filter((context) => context.pages()[0]?.viewportSize()?.width === 360)
      .map((context) => context.close()),
  ),
);

const roll = /^Roll( ·|$)/;
const sum = {
  game: 'sum',
  scores: { strength: 52, agility: 48, endurance: 55, perception: 44, empathy: 63, reasoning: 41 },
  weapons: [{ name: 'Tyre iron', reach: 'melee', power: 1 }],
  generalHealth: 60,
} as const;
const sigil = {
  game: 'sigil',
  scores: { strength: 60, dexterity: 55, logic: 50, willpower: 45 },
  skills: [{ skill: 'combat', focus: 'melee', level: 1 }],
  weapons: [{ name: 'Cane', damage: '1D', focus: 'melee' }],
  hitPoints: 60,
  bones: 3,
  maxBones: 5,
} as const;

async function cast(gm: Gm, sheet: object, party: string[], foes: string[] = []) {
  const ids: Record<string, number> = {};
  for (const name of [...party, ...foes])
    ids[name] = (
      await gm.call('character.create', { name, sheet, kind: party.includes(name) ? 'player' : 'npc' })
    ).id;
  if (foes.length > 0) await gm.call('fight.addParty', {});
  for (const name of foes) await gm.call('fight.add', { characterId: ids[name] });
  return ids;
}

async function setInitiatives(gm: Gm, totals: Record<string, number>) {
  for (const { id, character } of (await gm.call('fight.table', {})).order)
    if (totals[character.name]) await gm.call('combatant.initiative', { id, total: totals[character.name] });
}

const active = (gm: Gm) => gm.page.locator('li[aria-current=step]');

test('a player joins, rolls, is asked, whispers and is handed something, and keeps the seat', async ({
  gm,
  browser,
}) => {
  await gm.openExample();
  await gm.call('fight.end', {});
  const url = await openTable(gm);
  await gm.press('Shift+Q');
  await expect(gm.page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const phone = await Phone.scan(browser, gm, url);
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  await phone.sit(gm, 'Nour Belkacem');
  await expectSound(gm, 'the seats');
  await gm.press('Escape');
  await expect(gm.button('Players · 1 phone')).toBeVisible();

  await gm.button('Ask for a roll').click();
  await expect(gm.page.getByRole('checkbox', { name: 'Nour Belkacem' })).toBeChecked();
  await gm.press('Escape');
  await gm.button('perception hard').click();
  await expectSound(gm, 'asking');
  await gm.page.locator('[type=submit]', { hasText: 'Ask' }).click();
  await expect(phone.button(/^Roll · \d+%$/)).toBeEnabled();
  await phone.expectSound('a roll that is asked for');
  const answers = gm.region('Rolls asked for');
  const composer = gm.region('Journal').getByRole('textbox');
  await composer.fill('Half a line');
  await phone.ownDice(0, 7);
  await expect(answers.getByRole('listitem').filter({ hasText: 'Nour' })).toContainText('07');
  await expect(composer).toBeFocused();
  await composer.clear();
  await expectSound(gm, 'the answers');

  await gm.page.getByRole('main').focus();
  await gm.press('Control+z', 'Control+z');
  await expect(gm.page.getByRole('alert')).toContainText('from a phone: Nour Belkacem, roll');
  await expect(answers).toContainText('07');
  await gm.page.waitForTimeout(750);
  await gm.press('Control+z');
  await phone.shows('The GM asks for');
  await gm.button('Roll the rest').click();
  await expect(phone.page.getByText('The GM asks for')).toBeHidden();

  await phone.tap(/^Empathy/);
  await expect(phone.button(roll)).toBeEnabled();
  await phone.expectSound('a roll from the sheet');
  await phone.tap(roll);
  await expect(phone.page.getByRole('region', { name: 'Your last roll' })).toContainText('Empathy');

  await phone.tap('Story');
  await phone.page.getByLabel('Whisper to the GM').fill('I pocket the <b>knot</b>');
  await phone.tap('Send');
  await expect(gm.page.getByRole('complementary', { name: 'From the phones' })).toContainText('<b>knot</b>');
  await gm.button('Reply').click();
  await gm.page.getByLabel('Whisper to Nour Belkacem').fill('You have seen that knot before. You tied it.');
  await gm.press('Enter');
  await phone.shows('You tied it.');
  await expectSound(gm, 'whispers');
  await gm.press('Escape', 'Shift+Q');
  await gm.button('Hand out…').click();
  await gm.page.getByLabel(/A note, a picture/).fill('Salt Caravan');
  await gm.press('Enter');
  await expectSound(gm, 'a handout');
  await gm.button('Hand it out').click();
  await expect(phone.page.getByRole('article').getByRole('img')).toHaveJSProperty('complete', true);
  await phone.expectSound('the story');
  await gm.call('bar.run', { line: 'ask nour strength' });
  await phone.ownDice(3, 1);
  await expect(phone.page.getByRole('region', { name: 'Your last roll' })).toContainText('31');

  await gm.restart();
  await phone.shows(/table is closed|Out of touch/);
  expect(await gm.call('phones.open', { address: '127.0.0.1', hostname: new URL(url).hostname })).toEqual({
    url,
  });
  await phone.page.reload();
  await phone.shows('Rope');
  await phone.tap('Français');
  await expect(phone.button('Fiche')).toBeVisible();
  await expect(phone.page.getByRole('heading', { name: 'Nour Belkacem' })).toBeVisible();
});

test('a Sum round with two phones and a paper player, through a dropped connection; then one with three phones in 10 keys', async ({
  gm,
  browser,
}) => {
  await gm.newCampaign('sum');
  const foes = ['Captain Vexin', 'Scraper', 'Lookout', 'Driver'];
  await cast(gm, sum, ['Nour', 'Isaure', 'Timéo'], foes);
  const url = await openTable(gm);
  const nour = await (await Phone.scan(browser, gm, url)).sit(gm, 'Nour');
  const isaure = await (await Phone.scan(browser, gm, url)).sit(gm, 'Isaure');
  await setInitiatives(gm, { 'Captain Vexin': 40, Scraper: 3, Lookout: 2, Driver: 1 });

  await gm.press('i');
  const paperDie = gm.page.locator('[data-awaited=paper] input').first();
  await expect(paperDie).toBeFocused();
  await nour.ownDice(10);
  await isaure.ownDice(9);
  await expect(gm.page.locator('[data-awaited=phone]')).toHaveCount(0);
  await expect(paperDie).toBeFocused();
  await gm.press('5', 'n');

  await nour.tap(/^Scraper/, 'One more in Technique');
  await nour.expectSound('a declaration');
  await nour.loseNetwork();
  await nour.regainNetwork();
  await nour.tap('Declare');
  await isaure.tap('Other');
  await isaure.page.getByLabel('What do you do?').fill('cuts the rope');
  await isaure.tap('Declare');
  await expect(gm.region('Journal')).toContainText('Nour declares melee on Scraper');
  await expect(gm.region('Journal')).toContainText('cuts the rope');
  await gm.press('Shift+P', '2');
  await nour.shows('Captain Vexin attacks you, with 2 successes');
  await nour.expectSound('a defence');
  await expectSound(gm, 'a defence awaited');
  await nour.loseNetwork();
  await gm.press('2', 'Enter');
  await nour.regainNetwork();
  await nour.shows('your attack');
  await nour.ownDice(9, 9);
  await nour.shows('your damage');
  await nour.ownDice(2);
  await expect(gm.region('Journal')).toContainText('Nour hits Scraper');
  await gm.press('Enter', '0');
  await expect(gm.region('Journal')).toContainText('Timéo misses');
  await gm.press('n', 'n', 'n', 'n', 'n');
  await nour.shows('Round 2 · your declaration');

  const phones = {
    Nour: nour,
    Isaure: isaure,
    Timéo: await (await Phone.scan(browser, gm, url)).sit(gm, 'Timéo'),
  };
  const keysBefore = gm.keys;
  await gm.press('p');
  for (const phone of Object.values(phones)) {
    await phone.tap('Melee', 'Declare');
    await phone.shows('Declared');
  }
  await gm.press('n');
  for (;;) {
    const { fight, order, exchange } = await gm.call('fight.table', {});
    if (fight.round > 2) break;
    const rollerId = exchange.stage === 'defence' ? exchange.targetId : fight.activeId;
    const phone = exchange.stage && phones[order.find(({ id }) => id === rollerId).character.name];
    if (!phone) await gm.press('Enter');
    else {
      await phone.tap(roll);
      await expect
        .poll(async () => (await gm.call('fight.table', {})).exchange.stage)
        .not.toBe(exchange.stage);
    }
  }
  expect(gm.keys - keysBefore).toBeLessThanOrEqual(10);
});

test('a Sigil & Shadow round with two phones and a paper player, through a dropped connection; and a new character', async ({
  gm,
  browser,
}) => {
  await gm.newCampaign('sigil');
  await cast(gm, sigil, ['Mara', 'Sol', 'Éloi'], ['Ghoul']);
  const url = await openTable(gm);
  const mara = await (await Phone.scan(browser, gm, url)).sit(gm, 'Mara');
  const sol = await (await Phone.scan(browser, gm, url)).sit(gm, 'Sol');
  await setInitiatives(gm, { Ghoul: 12, Éloi: 1 });
  await gm.press('i');
  await mara.ownDice(9);
  await sol.ownDice(5);
  await expect(gm.page.locator('[data-awaited]')).toHaveCount(0);
  await gm.press('n', '1', '2', 'Enter');
  await mara.shows('Ghoul hits you, unless you dodge');
  await mara.ownDice(9, 8);
  await mara.tap('Reroll for a Bone');
  await mara.ownDice(2, 1);
  await expect(active(gm)).toContainText('21');
  await gm.press('n');

  await mara.tap(/^Spend a Bone/);
  await mara.expectSound('an attack');
  await mara.ownDice(9, 1);
  await expect(active(gm)).toContainText('19');
  await mara.loseNetwork();
  await gm.press('z');
  await mara.regainNetwork();
  await mara.ownDice(7);
  await expect(gm.region('Journal')).toContainText('Mara hits Ghoul');
  await gm.press('Enter');
  await sol.ownDice(9, 8);
  await expect(sol.button('Attack again')).toBeVisible();
  await gm.press('Enter', '9', '7', 'Enter', 'n');
  await sol.shows('Round 2');

  await gm.press('Shift+Q');
  await gm.page.getByLabel('Players may make a new character').check();
  await gm.page.getByLabel(/Players may spend/).check();
  const display = await gm.playerWindow(() => gm.call('display.open', {}));
  await gm.page.getByLabel('Show it on the player display').check();
  await expect(display.getByText(url)).toBeVisible();
  const newcomer = await Phone.scan(browser, gm, url, 'fr-FR');
  await newcomer.page.getByLabel('Son nom').fill('Ondine');
  await newcomer.expectSound('the lobby');
  await newcomer.tap('Demander');
  await gm.button(/^Seat them/).click();
  await newcomer.shows('Remplissez votre fiche');
  await newcomer.loseNetwork('La table ne répond plus');
  await newcomer.page.getByLabel('Logique').fill('65');
  await newcomer.page.keyboard.press('Tab');
  await newcomer.regainNetwork();
  await newcomer.page.getByLabel(/Ajouter à.: Armes/).fill('Revolver 2D+1');
  await newcomer.page.keyboard.press('Enter');
  await newcomer.shows('2D+1');
  await newcomer.expectSound('making a character');
  await newcomer.tap('Ma fiche est prête');
  await expect(newcomer.button('Logique 65')).toBeVisible();
  const { characterId } = (await gm.call('phones.state', {})).seats[2];
  await gm.call('ledger.award', { characterIds: [characterId], currency: 'experience', amount: 50 });
  await newcomer.tap('Dépenser vos points', /^Logique 65 →/);
  await newcomer.expectSound('spending');
  await newcomer.tap(/^Acheter/);
  await expect(gm.region('Journal')).toContainText(/Ondine.*Logic/);
});
