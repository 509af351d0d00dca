import { expect, test } from './fixture';
import type { Gm } from './gm';
import { expectAccessible } from './sound';

const sheet = {
  game: 'sum',
  scores: { agility: 50, strength: 50 },
  generalHealth: 3,
  weapons: [{ name: 'Sword', reach: 'melee', power: 2 }],
} as const;

/** Once it has all its runs. */
const full = '[data-forecast="10000"]';

async function prepare(gm: Gm, name: string, characterId: number, count: number) {
  const { id } = await gm.call('fight.create', { name });
  await gm.call('fight.addParty', {});
  await gm.call('fight.add', { characterId, count });
  return id;
}

test('a fight says how dangerous it is, on the Table and on its card; it is tuned in a click, and turned off', async ({
  gm,
}) => {
  const { page } = gm;
  await gm.newCampaign('sum');
  for (const name of ['Ana', 'Bo']) await gm.call('character.create', { name, kind: 'player', sheet });
  const guard = await gm.call('character.create', { name: 'Guard', kind: 'template', sheet });
  const gate = await prepare(gm, 'Gate', guard.id, 1);
  const yard = await prepare(gm, 'Yard', guard.id, 3);

  const line = gm.region('Fight').locator(full);
  await expect(line).toHaveText(/^Deadly\s·\swin \d+%\s·\ssomeone falls \d+%\s·\sabout \d rounds\s*$/);
  const before = await line.innerText();

  await gm.press('Shift+F');
  const panel = page.getByRole('dialog', { name: 'Forecast · Yard' });
  await expect(panel).toContainText('fought 10,000 times. Each chance is within 1 point');
  await expect(panel.getByRole('img', { name: /^8 times in 10, between rounds \d and \d+$/ })).toBeVisible();
  await expect(panel.getByRole('list', { name: 'Who may fall' }).getByRole('listitem')).toHaveCount(2);
  await panel.getByRole('radio', { name: 'Fair' }).check();
  const first = panel.getByRole('list', { name: 'Tune it' }).getByRole('listitem').first();
  await expect(first).toContainText('Guard: 2 fewer', { timeout: 30_000 });
  await expectAccessible(page);
  const promised = await first.locator('.small').innerText();
  await first.getByRole('button').click();
  await expect(line).toHaveText(promised);
  await expect(panel).toContainText('It already is.');
  await gm.press('Control+z');
  await expect(line).toHaveText(before);

  await panel.getByRole('radio', { name: 'the weakest' }).check();
  await expect(panel).toContainText('The foes gang up');
  await expect(line).not.toHaveText(before);
  await gm.press('Escape');

  const lone = await gm.call('fight.create', { name: 'Cellar' });
  await gm.call('fight.add', { name: 'Rat' });
  await expect(gm.region('Fight')).toContainText('A forecast needs someone on the party’s side.');
  await gm.call('fight.setAside', {});
  const text = [gate, yard, lone.id].map((id) => `[@Fight](fight:${id})`).join('\n');
  const note = await gm.call('note.create', { title: 'Tonight', text });
  await page.evaluate((id) => (location.hash = `#/notes/${id}`), note.id);
  const lines = page.locator('[data-card] [data-forecast]');
  await expect(lines).toHaveText([/^(Easy|Fair)\s·\s/, /^Deadly\s·\s/, /^Easy\s·\s/]);

  await lines.last().click();
  await expect(page.getByRole('dialog')).toContainText('since they join at the start: Ana and Bo');
  await page.getByRole('checkbox', { name: 'Show a forecast under every fight' }).click();
  await gm.press('Escape');
  await expect(lines).toHaveCount(0);
});
