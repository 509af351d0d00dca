import { readFileSync } from 'node:fs';
import { expect, test } from './fixture';
import type { Gm } from './gm';

async function bringSamples(gm: Gm) {
  await gm.newCampaign('sum');
  for (const name of ['Mara', 'Sol']) await gm.call('character.create', { name, kind: 'player' });
  for (const path of ['Tables/Rumours', 'Tables/Strangers', 'People/Le Passeur', 'Sessions/Séance 4']) {
    const text = readFileSync(`test/samples/vault/${path}.md`, 'utf8');
    await gm.call('note.create', { title: path.replace(/.*\//, ''), text });
  }
  const text = `${'Damp.\n\n'.repeat(60)}## Cellar\n- rats\n- eels\n\n![[Rumours]]\n\n[[Ambush]]\n[[Flood]]`;
  await gm.call('note.create', { title: 'Old Mill', text });
}

async function enter(gm: Gm, line: string) {
  await gm.press('ControlOrMeta+k');
  await gm.type(line);
  await gm.press('Enter');
}

test('a title opens over the Table, its links are followed and retraced, and Esc returns', async ({ gm }) => {
  await bringSamples(gm);
  const lookup = gm.page.getByRole('dialog', { name: 'Look-up' });
  await enter(gm, 'passeur');
  await lookup.getByRole('link', { name: 'the mill' }).click();
  await expect(lookup.getByRole('heading', { name: 'Cellar' })).toBeInViewport();
  await gm.press('Backspace');

  await gm.button('The Heron').click();
  await gm.page.getByRole('menuitem', { name: 'Create the character “The Heron”' }).click();
  await expect(lookup.getByLabel('Name', { exact: true })).toHaveValue('The Heron');
  await lookup.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(lookup.getByRole('link', { name: 'The Heron' })).toBeVisible();
  await gm.press('Escape');
  await expect(lookup).toBeHidden();
  await enter(gm, 'first');
  await expect(lookup.getByRole('article', { name: 'First' })).toBeVisible();
  await expect(gm.page).not.toHaveURL(/notes|characters|worlds/);
});

test('a note’s dice roll, its boxes tick, and its passage is shown', async ({ gm }) => {
  await bringSamples(gm);
  await enter(gm, 'seance 4');
  const box = gm.page.getByRole('checkbox', { name: 'Print the map' });
  await box.focus();
  await gm.press(' ');
  await expect(box).toBeChecked();
  await expect(box).toBeFocused();
  await gm.press('ControlOrMeta+z');
  await expect(box).not.toBeChecked();

  await gm.page.getByRole('blockquote').getByRole('button', { name: 'Show' }).click();
  await gm.settle();
  expect((await gm.call('display.preview', {}))?.handout?.text).toBe('<p>Two coins, or one story.</p>\n');

  await gm.button('1d4').click({ modifiers: ['Shift'] });
  await gm.type('3');
  await gm.press('Enter');
  await expect(gm.region('Journal')).toContainText(/3\s*GM only · 1d4/);
  await gm.button('1d4').click();
  await expect(gm.region('Journal').getByText('1d4')).toHaveCount(2);

  await gm.button('perception hard').click();
  await gm.press('ArrowDown', 'Enter');
  await expect(gm.region('Journal')).toContainText(/Sol · Perception/);
  await gm.press('Escape');
  await expect(box).toBeVisible();
});

test('an embedded table and a list roll, and cards start a fight and a task', async ({ gm }) => {
  await bringSamples(gm);
  await gm.call('fight.create', { name: 'Ambush' });
  await gm.call('fight.setAside', {});
  await gm.call('task.create', { kind: 'clock', name: 'Flood', goal: 4, prepared: true });
  await enter(gm, 'old mill');
  await gm.page.getByRole('textbox', { name: 'Real dice' }).fill('6');
  await gm.press('Enter');
  await expect(gm.region('Journal')).toContainText('GM only · The river ran backwards');
  await gm.button('More for this list').click();
  await gm.page.getByRole('menuitem', { name: 'Roll with a real d2…' }).click();
  await expect(gm.page.getByRole('textbox', { name: 'Real dice' }).first()).toBeFocused();
  await gm.press('2', 'Enter');
  await expect(gm.region('Journal')).toContainText('GM only · eels');

  const lookup = gm.page.getByRole('dialog', { name: 'Look-up' });
  await lookup.getByRole('button', { name: 'Begin' }).click();
  await expect(gm.region('Journal')).toContainText('Flood');
  await enter(gm, 'old mill');
  await expect(lookup.getByText('Task · under way')).toBeVisible();
  await lookup.getByRole('button', { name: 'Start' }).click();
  await expect(lookup).toBeHidden();
  await gm.settle();
  expect((await gm.call('fight.table', {}))?.fight.name).toBe('Ambush');
});

test.describe(() => {
  test.use({ locale: 'fr-FR', viewport: { width: 1024, height: 640 } });

  test('a table is completed in the bar, and the oracle answers', async ({ gm }) => {
    await bringSamples(gm);
    await gm.press('ControlOrMeta+k');
    await gm.type('rum');
    await gm.press('Tab');
    await gm.type('= 4/3');
    await gm.press('Enter');
    await expect(gm.region('Journal')).toContainText('The miller was seen with his own twin.');

    await gm.button(/oracle/).click();
    await gm.page.getByRole('radio', { name: 'Probable', exact: true }).check();
    await gm.page.getByLabel('Vrais dés (d100)').fill('75');
    await gm.press('Enter');
    await expect(gm.region('Journal')).toContainText('Oui · oui jusqu’à 75 au d100 · Maison');
  });
});
