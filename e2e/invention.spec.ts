import { expect, test } from './fixture';
import { expectSound } from './sound';

test('from the Table to an invented world, a hop there, and a fight with its foes', async ({ gm }) => {
  const { page } = gm;
  const piece = (name: string) => page.getByRole('group', { name, exact: true });
  const field = (name: string, label: string) =>
    piece(name).getByRole('textbox', { name: label, exact: true });
  await gm.newCampaign('sum');
  await gm.call('character.create', { name: 'Mara', kind: 'player', realDice: false });

  const { stay } = await gm.call('world.current', {});
  await gm.call('stay.setDates', { id: stay.id, plannedEnd: stay.firstDay });
  await gm.button('Invent the next world').click();
  await gm.button('Cyberpunk').click();
  await gm.button('Fantasy').click();
  await gm.button('Invent').press('Enter');
  await expect(page.locator('section:focus')).toContainText('Keep this world');

  await field('Name', 'Name').fill('Low Orbit');
  await field('Faction 1', 'Name').fill('the Owls');
  await field('Foe 2', 'Name').fill('Tollman');
  await expect(piece('The conflict').getByRole('textbox', { name: 'the Owls want' })).toBeVisible();
  await expect(gm.button('Lock: Faction 1')).toHaveAttribute('aria-pressed', 'true');
  const place = await field('Place 1', 'Name').inputValue();
  await gm.button('Redraw: Place 1').click();
  await expect(field('Place 1', 'Name')).not.toHaveValue(place);
  await gm.press('Control+z');
  await expect(field('Place 1', 'Name')).toHaveValue(place);
  await gm.press('n');
  await expect(field('Place 1', 'Name')).not.toHaveValue(place);
  await page.reload();
  await expect(field('Faction 1', 'Name')).toHaveValue('the Owls');
  await expectSound(gm, 'a world being invented');

  await gm.press('Control+Enter');
  await expect(gm.region('Places and factions')).toContainText('Owls');
  await gm.press('Control+z');
  await field('Faction 2', 'Name').fill('the Choir');
  await gm.press('Control+Enter');
  await expect(gm.region('Places and factions')).toContainText('Choir');
  await gm.button('Hop here…').click();
  await gm.press('Enter', 'Control+1');
  await expect(page.getByRole('banner')).toContainText('Low Orbit');

  await gm.press('Shift+G');
  await page.keyboard.type('formidable guard');
  await gm.press('Enter');
  const [guard] = (await gm.call('roster.atHand', {})).slice(-1);
  const { sheet } = (await gm.call('character.get', { id: guard.id }))!;
  expect(sheet!.scores.strength).toBeGreaterThanOrEqual(70);
  expect(sheet!.weapons).toHaveLength(1);
  await expect(gm.region('Roster')).toContainText(guard.name);

  await gm.press('Shift+A', 'a');
  await page.keyboard.type('3 toll');
  await gm.press('Enter', 'i');
  await expect(page.getByText('Tollman 3').filter({ visible: true }).first()).toBeVisible();
  expect((await gm.call('fight.table', {})).fight).toMatchObject({ round: 1 });
});
