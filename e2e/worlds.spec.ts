import { expect, test } from './fixture';
import type { Gm } from './gm';

const dialog = (gm: Gm) => gm.page.getByRole('dialog');
const clock = (gm: Gm) =>
  gm.page.getByRole('banner').getByRole('button', { name: /hop in|overdue|saut dans/ });
const stayCards = (gm: Gm) => gm.page.getByRole('list', { name: /^(Stays|Séjours)$/ }).getByRole('heading');

async function visit(gm: Gm, path: string) {
  await gm.page.evaluate((hash) => (location.hash = hash), `#/${path}`);
  await gm.settle();
}

function daysFromNow(days: number) {
  const date = new Date();
  date.setDate(date.getDate() + days);
  return date.toLocaleDateString('sv');
}

async function expectLedger(gm: Gm, experience: number, dream: string, latest: RegExp) {
  await expect(gm.region('Ledger').getByRole('definition')).toHaveText([String(experience), dream]);
  await expect(gm.region('Ledger').getByRole('list').last().getByRole('listitem').first()).toHaveText(latest);
}

test('three hops, with a change of game, one in mid-session and a return, then one undone', async ({
  gm,
}) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  const sheet = {
    game: 'sum' as const,
    scores: { endurance: 40 },
    gear: [{ name: 'Black pearl', worldId: 1 }],
  };
  const mara = await gm.call('character.create', { name: 'Mara', kind: 'player', sheet });
  await gm.call('character.create', { name: 'Ondine' });
  await gm.call('world.addSkill', { worldId: 1, name: 'Diving', score: 'endurance', price: 3 });
  await gm.call('looseEnd.add', { stayId: 1, text: 'A debt to the ferry' });
  await gm.call('ledger.award', { characterIds: [mara.id], currency: 'experience', amount: 4 });
  const second = await gm.call('world.create', { name: 'Midnight Hotel', game: 'sigil' });
  await gm.call('world.addSkill', { worldId: second.id, name: 'Etiquette', score: 'willpower', price: 4 });

  await visit(gm, `characters/${mara.id}`);
  await gm.region('Ledger').getByLabel('Kind of points').selectOption('dream');
  await gm.region('Ledger').getByLabel('Amount').fill('10');
  await gm.region('Ledger').getByLabel('Reason').fill('Arrival');
  await gm.press('Enter');
  await gm.button('Buy for 3: Diving').click();
  await gm.button('Buy for 3: Diving').click();
  await expectLedger(gm, 4, '4 + 6 in skills', /−3.*Purchase · Diving · level 2/s);

  await test.step('to a prepared world of the other game', async () => {
    await gm.press('Shift+W', 'ArrowDown');
    await expect(dialog(gm).getByRole('group', { name: 'Mara' })).toContainText('4 → 10');
    await expect(dialog(gm).getByRole('radio', { name: 'Create' })).toBeChecked();
    await gm.press('Enter');
    await expect(clock(gm)).toContainText('Midnight Hotel · Sigil & Shadow');
    await expectLedger(gm, 4, '10', /\+6.*Refund · Diving/s);
    await gm.button('Buy for 4: Etiquette').click();
  });

  await test.step('to a new world in mid-session, by its name alone', async () => {
    await gm.call('journal.write', { text: 'The lift falls.' });
    await gm.press('Shift+W');
    await page.keyboard.type('Steppe');
    await gm.press('Enter');
    await expectLedger(gm, 4, '10', /\+4.*Refund · Etiquette.*Session 1/s);
    await gm.call('journal.write', { text: 'Grass, everywhere.' });
  });

  await test.step('back to the first', async () => {
    await clock(gm).click();
    await dialog(gm).getByRole('option', { name: /First/ }).click();
    await expect(dialog(gm)).toContainText('A debt to the ferry');
    await expect(dialog(gm).getByRole('radio', { name: 'Take back' })).toBeChecked();
    await dialog(gm).getByRole('radio', { name: 'Buy for 6' }).check();
    await gm.button('Hop back').click();
    await expectLedger(gm, 4, '4 + 6 in skills', /−6.*Purchase · Diving · level 2/s);
    await expect(gm.region('Passport').getByRole('link')).toHaveText([
      /First/,
      /Midnight Hotel/,
      /Steppe/,
      /First/,
    ]);
    expect((await gm.call('character.get', { id: mara.id }))?.sheet?.gear).toMatchObject(sheet.gear);
    expect(await gm.call('roster.atHand', {})).toMatchObject([{ name: 'Mara' }, { name: 'Ondine' }]);
  });

  await gm.press('ControlOrMeta+z');
  await expect(clock(gm)).toContainText('Steppe');
  await expectLedger(gm, 4, '10', /Refund · Etiquette/);
  await visit(gm, 'worlds');
  await expect(stayCards(gm)).toHaveText(['Steppe', 'Midnight Hotel', 'First']);
  await stayCards(gm).getByRole('link').first().click();
  await expect(gm.region('Sessions')).toContainText('Session 1');
  await gm.press('ArrowLeft');
  await expect(page.getByRole('article', { name: 'Midnight Hotel' })).toContainText('Session 1');
});

test('a minus sign in the ledger takes points away', async ({ gm }) => {
  await gm.newCampaign('sum');
  const { id } = await gm.call('character.create', { name: 'Mara', kind: 'player' });
  await gm.call('ledger.award', { characterIds: [id], currency: 'experience', amount: 10 });
  await visit(gm, `characters/${id}`);
  await gm.region('Ledger').getByLabel('Amount').focus();
  await gm.press('-', '3', 'Enter');
  await expectLedger(gm, 7, '0', /−3/);
});

test('a hop shows the tasks that it will close, however many travel', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const name of 'ABCDEFGHIJ') await gm.call('character.create', { name, kind: 'player' });
  await gm.call('task.create', { kind: 'clock', name: 'Flood', goal: 4 });
  await gm.press('Shift+W');
  await expect(dialog(gm).getByRole('checkbox', { name: /Flood/ })).toBeInViewport();
});

test('a hop called off keeps its epilogue, and an NPC can come along', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('character.create', { name: 'Ondine' });
  await gm.call('character.create', { name: 'Vasque' });
  await gm.press('Shift+W', 'Enter');
  await expect(dialog(gm).getByRole('alert')).toHaveText('Name: this cannot be left empty.');
  await dialog(gm).getByLabel('Epilogue').fill('The tide went out.');
  await gm.press('Escape');
  await expect(dialog(gm)).toHaveCount(0);

  await gm.press('Shift+W');
  await expect(dialog(gm).getByLabel('Epilogue')).toHaveValue('The tide went out.');
  await gm.type('Dune');
  await dialog(gm).getByLabel('Bring someone along…').selectOption({ label: 'Ondine' });
  await expect(dialog(gm).getByLabel('Ondine travels')).toBeChecked();
  await gm.press('ControlOrMeta+Enter');
  await expect(gm.region('Roster')).toContainText('Ondine');
  await expect(gm.region('Roster')).not.toContainText('Vasque');
});

test('a world is prepared in place, and loose ends are kept on a stay', async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  await visit(gm, 'worlds');
  await gm.button('Prepare a world').click();
  await gm.type('Rust');
  await gm.press('Enter');
  await expect(page.getByRole('article')).toContainText('Unseen by the players');
  await page.getByLabel('Secrets, for the GM only').fill('It is all one ship.');
  await page.getByRole('textbox', { name: 'New skill' }).fill('Welding');
  await gm.press('Enter');
  await page.getByRole('group', { name: 'Welding' }).getByLabel('Price').fill('12');
  await page.getByLabel('New NPC').fill('Captain');
  await gm.press('Enter');
  expect(await gm.call('world.get', { id: 2 })).toMatchObject({
    secrets: 'It is all one ship.',
    skills: [{ name: { en: 'Welding' }, price: 12 }],
    residents: [{ name: 'Captain' }],
  });

  await visit(gm, 'worlds/stay/1');
  await page.getByRole('textbox', { name: 'Add a loose end' }).fill('A door');
  await gm.press('Enter');
  await page.getByLabel('Tied up: A door').check();
  await gm.press('ControlOrMeta+z');
  await expect(page.getByLabel('Tied up: A door')).not.toBeChecked();
});

test('the clock counts days and sessions, and says when the hop is overdue', async ({ gm }) => {
  await gm.newCampaign('sigil');
  await expect(clock(gm)).toHaveCount(0);
  await gm.call('stay.setDates', { id: 1, firstDay: daysFromNow(-40), plannedEnd: daysFromNow(21) });
  for (const days of [-14, -7]) {
    const { id } = await gm.call('session.start', {});
    await gm.call('session.update', { id, day: daysFromNow(days) });
    await gm.call('session.end', {});
  }
  await expect(clock(gm)).toContainText(/hop in 21 days\s*about 3 sessions/);

  await visit(gm, 'worlds/stay/1');
  await gm.page.getByLabel('Planned hop').fill(daysFromNow(-2));
  await gm.press('Enter');
  await expect(clock(gm)).toContainText('2 days overdue');
});

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('past stays are drawn to scale, and one that overlaps is refused', async ({ gm }) => {
    const { page } = gm;
    await gm.newCampaign('sum');
    await gm.call('stay.addPast', { name: 'Hiver', firstDay: '2021-01-01', lastDay: '2021-03-02' });
    await visit(gm, 'worlds');
    await gm.button('Saisir un séjour passé').click();
    await gm.type('Lande');
    await page.getByLabel('Premier jour').fill('2021-03-01');
    await page.getByLabel('Dernier jour').fill('2021-06-30');
    await gm.press('Enter');
    await expect(dialog(gm).getByRole('alert')).toContainText(/Hiver.*du 1 janvier 2021 au 2 mars 2021/);
    await page.getByLabel('Premier jour').fill('2021-03-02');
    await gm.press('Enter');

    await expect(stayCards(gm)).toHaveText(['First', 'Lande', 'Hiver']);
    const widthOf = async (name: string) =>
      (await page.getByRole('figure').getByRole('link', { name }).boundingBox())!.width;
    expect((await widthOf('Lande')) / (await widthOf('Hiver'))).toBeCloseTo(2, 1);
  });
});
