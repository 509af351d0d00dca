import { expect, test } from './fixture';
import type { Gm } from './gm';
import { expectSound } from './sound';

const summary = (gm: Gm, name: string, region = 'Tasks') =>
  gm.region(region).getByRole('button', { name: new RegExp(`^${name}`) });

/** Types real dice into the task that is open, and validates them. */
async function roll(gm: Gm, ...throws: string[]) {
  for (const dice of throws) await gm.press(...dice, 'Enter');
}

/** Nora tests Logic at 50. */
async function hack(gm: Gm, goal: number) {
  await gm.newCampaign('sigil');
  const { id } = await gm.call('character.create', { name: 'Nora', kind: 'player' });
  await gm.call('task.create', {
    kind: 'extended',
    name: 'Hack',
    goal,
    tests: [{ characterId: id, score: 'logic' }],
  });
  await gm.press('t');
}

test('a task is set up for a 60% chance, and won on its last roll', async ({ gm }) => {
  await gm.newCampaign('sigil');
  await gm.call('character.create', { name: 'Nora', kind: 'player' });
  await gm.press('Shift+T');
  await gm.type('Hack');
  await gm.page.getByLabel('Chance wanted').press('Enter');
  await expect(gm.page.getByRole('dialog').getByRole('status').first()).toHaveText(/^(59|60|61)% to finish/);
  await expectSound(gm, 'the task', 'dialog');
  await gm.page.getByLabel('Score to reach').fill('80');
  await gm.press('Enter');

  await roll(gm, '42', '77');
  await expect(summary(gm, 'Hack').getByRole('img', { name: '1 attempt left' })).toBeVisible();
  await expect(gm.region('Tasks')).toContainText('13% to finish');
  await expectSound(gm, 'the task', '[aria-label=Tasks]');
  await roll(gm, '38');
  await expect(summary(gm, 'Hack')).toContainText(/Accomplished\s*80 \/ 80/);
  await expect(gm.region('Tasks').getByRole('group', { name: 'Hack' })).toBeFocused();

  await gm.press('Control+z');
  await expect(summary(gm, 'Hack')).toContainText('42 / 80');
});

test('an earlier roll is overruled from the trace', async ({ gm }) => {
  await hack(gm, 100);
  await roll(gm, '12', '31');
  await gm.button('Rolls and corrections').click();
  await gm.region('Tasks').getByRole('button', { name: 'Overrule' }).first().click();
  await gm.page.getByRole('menuitem', { name: 'Failure', exact: true }).click();
  await expect(summary(gm, 'Hack')).toContainText('31 / 100');
});

test('a task is lost with only successes, and stays in the history', async ({ gm }) => {
  await hack(gm, 100);
  await roll(gm, '12', '31');
  await expect(gm.region('Tasks')).toContainText('out of reach');
  await roll(gm, '50');
  await expect(summary(gm, 'Hack')).toContainText(/Failed\s*93 \/ 100/);

  await gm.button('Put away').click();
  await expect(summary(gm, 'Hack')).toBeHidden();
  await gm.button('Prepared and past tasks').click();
  const history = gm.page.getByRole('dialog');
  await history.getByRole('button', { name: /^Hack session 1/ }).click();
  await expect(history.getByRole('listitem')).toHaveText([/12\s*Nora/, /31\s*Nora/, /50\s*Nora/]);
  await expectSound(gm, 'the task', 'dialog');

  await history.getByLabel('Change').fill('7');
  await gm.press('Tab', ...'Luck', 'Enter');
  await expect(history.getByRole('listitem').last()).toHaveText(/\+7\s*By hand · Progress\s*Luck/);
  await expect(history).toContainText('Accomplished');
});

test('a Bone reroll uses no attempt', async ({ gm }) => {
  await hack(gm, 100);
  await roll(gm, '91');
  await gm.press('Tab');
  await roll(gm, '45');
  await expect(summary(gm, 'Hack')).toContainText('45 / 100');
  await expect(summary(gm, 'Hack').getByRole('img', { name: '2 attempts left' })).toBeVisible();
  await expect(gm.region('Journal')).toContainText('reroll · a Bone from Nora');
});

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('a roll over time reveals its clues, hour by hour or all at once', async ({ gm }) => {
    await gm.newCampaign('sum');
    await gm.call('character.create', { name: 'Éloi', kind: 'player' });
    await gm.press('t');
    await gm.type('Registre');
    await gm.button('Ajouter un indice').click();
    await gm.press(...'Sabotage', 'Enter', ...'Trahison', 'Enter', 'Enter');

    const clues = gm.page.getByRole('list', { name: 'Indices' }).getByRole('listitem');
    // Résistance 40: on AZERTY's unshifted row, a 15 gives three hours.
    await roll(gm, '&(');
    await expect(summary(gm, 'Registre', 'Tâches')).toContainText('heure 1 sur 3 · prochain indice à 2');
    await expect(gm.region('Journal')).not.toContainText('Sabotage');
    await roll(gm, '25');
    await expect(clues).toHaveText([/Sabotage\s*révélé/, /Trahison\s*52\s%/]);
    await expect(gm.region('Journal')).toContainText('Sabotage');
    await expect(gm.region('Journal')).not.toContainText('Trahison');

    await gm.press('Shift+Tab', 'ArrowRight');
    await roll(gm, '9015');
    await expect(clues).toHaveText([/révélé/, /révélé/]);
    await expect(summary(gm, 'Registre', 'Tâches')).toContainText(/Résistance à faire\s*5 \/ 6/);

    await roll(gm, '55');
    await gm.button(/^S’acharner 1 heure/).click();
    await expect(gm.region('Journal')).toContainText('coûte 1 fatigue');
    await expect(gm.button('Lancer')).toBeFocused();
  });
});

test('a cooperation, a joust and a clock run side by side, and T goes round them', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const name of ['Mara', 'Sol']) await gm.call('character.create', { name, kind: 'player' });
  await gm.call('character.create', { name: 'Provost' });
  for (const [name, steps] of Object.entries({ Gate: 1, Plea: 2, Flood: 3 })) {
    await gm.press('Shift+T', ...name, 'Tab', 'Tab', ...Array(steps).fill('ArrowRight'), 'Enter', 'Escape');
  }

  await gm.press('t');
  await roll(gm, '1599');
  await expect(summary(gm, 'Gate')).toContainText(/critical failure: Sol\s*Accomplished/);
  await gm.press('t');
  await roll(gm, '1280');
  await expect(gm.region('Tasks')).toContainText('Mara takes this exchange.');
  await expect(gm.region('Journal')).toContainText('Mara takes an exchange from Provost');
  await gm.button('+1 Provost').click();
  await gm.press('t', 'Enter', 'Enter', 'Escape');
  await expect(summary(gm, 'Plea')).toContainText(/50% for Mara\s*1 – 1/);
  await gm.button('Advance “Flood”').click();

  await gm.restart();
  await expect(summary(gm, 'Flood')).toContainText('3 / 6');
});

test('a task is prepared ahead and edited with nothing to save, and Escape loses no draft', async ({
  gm,
}) => {
  await gm.newCampaign('sum');
  await gm.press('Shift+T', ...'Map', 'Tab', 'Enter', 'Escape', 'Shift+T');
  await expect(gm.page.getByLabel('Name', { exact: true })).toHaveValue('Map');
  await gm.button('Keep for later').click();
  await gm.button('Prepared · 1').click();
  await gm.page.getByRole('menuitem', { name: 'Begin the task “Map”' }).click();
  await expect(summary(gm, 'Map')).toContainText('secret');

  await gm.button('More for “Map”').click();
  await gm.page.getByRole('menuitem', { name: 'Edit' }).click();
  await gm.page.getByLabel('Successes').fill('100');
  await gm.press('Escape');
  await expect(gm.page.getByRole('dialog').getByRole('alert')).toHaveText('Goal: this must be at most 99.');
  await gm.page.getByLabel('Successes').fill('9');
  await gm.press('Escape');
  await expect(gm.page.getByRole('dialog')).toBeHidden();
  await expect(summary(gm, 'Map')).toContainText('0 / 9');
  await expect(gm.button('More for “Map”')).toBeFocused();
});

test('two quick clicks turn two pages of the history', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (let number = 1; number <= 61; number++) {
    const { id } = await gm.call('task.create', { kind: 'clock', name: `Flood ${number}`, goal: 1 });
    await gm.call('task.adjust', { id, amount: 1 });
  }
  await gm.button('Prepared and past tasks').click();
  await gm.button('Older').dblclick({ delay: 60 });
  await expect(
    gm.page
      .getByRole('dialog')
      .getByRole('button', { name: /^Flood/ })
      .first(),
  ).toContainText('Flood 21');
});
