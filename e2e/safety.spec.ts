import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, inBothHosts, test } from './fixture';
import type { Gm } from './gm';

const nameOf = async (gm: Gm) => (await gm.call('campaign.setting', {})).name;
const pathOf = async (gm: Gm) => (await gm.call('workspace.get', {})).path!;

async function fromMenu(gm: Gm, name: string) {
  await gm.button(/Campaign menu/).click();
  await gm.page.getByRole('menuitem', { name }).click();
}

/** A campaign with a note open, whose title is saved as it is typed. */
async function withNote(gm: Gm) {
  await gm.newCampaign('sum');
  const { id } = await gm.call('note.create', { title: 'Draft' });
  await gm.page.evaluate((hash) => (location.hash = hash), `#/notes/${id}`);
  const title = gm.page.getByRole('textbox', { name: 'Title' });
  await expect(title).toHaveValue('Draft');
  return title;
}

test('text typed after the file is lost is saved in the copy', inBothHosts, async ({ gm }) => {
  const title = await withNote(gm);
  await gm.call('backup.make', {});
  const path = await pathOf(gm);
  // Windows lets nobody take an open file away, but it does let it be emptied.
  truncateSync(path);
  await title.fill('The ferryman’s price');
  const alert = gm.region('Nothing can be saved');
  await expect(alert).toContainText(`emptied or overwritten ${path}`);
  await expect(title).toHaveAttribute('aria-invalid', 'true');
  await expect(title).toBeFocused();

  await alert.getByRole('button', { name: 'Go on in a copy' }).click();
  await expect(alert).toBeHidden();
  await expect(title).toHaveAttribute('aria-invalid', 'false');
  expect(await pathOf(gm)).not.toBe(path);
  await gm.restart();
  expect(readFileSync(await pathOf(gm)).includes('The ferryman’s price')).toBe(true);
});

/** The note's title is typed once its file is emptied, and so is refused. */
async function withRefusedTitle(gm: Gm, text: string) {
  const title = await withNote(gm);
  await gm.call('backup.make', {});
  truncateSync(await pathOf(gm));
  await title.fill(text);
  await expect(title).toHaveAttribute('aria-invalid', 'true');
  return title;
}

test('refused text outlives its page, and is saved in the copy', async ({ gm }) => {
  const title = await withRefusedTitle(gm, 'The ferryman’s price');
  await gm.press('ControlOrMeta+1');
  await expect(title).toBeHidden();
  await gm.button('Go on in a copy').click();
  await expect(gm.region('Nothing can be saved')).toBeHidden();
  await gm.page.evaluate(() => history.back());
  await expect(title).toHaveValue('The ferryman’s price');
});

test('refused text is never written into another campaign', async ({ gm }) => {
  await gm.call('campaign.create', { name: 'Other', game: 'sum', worldName: 'First' });
  await gm.call('note.create', { title: 'Unrelated' });
  const path = await pathOf(gm);
  await withRefusedTitle(gm, 'Stray words');
  await gm.call('campaign.open', { path });
  await expect(gm.region('Nothing can be saved')).toBeHidden();
  await gm.settle();
  expect(readFileSync(path).includes('Stray words')).toBe(false);
});

test('a browser asks before it drops refused text', inBothHosts, async ({ gm }) => {
  await withRefusedTitle(gm, 'Half a thou');
  const { host } = await gm.call('workspace.get', {});
  const asks = () => gm.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await asks()).toBe(host === 'browser');
  await gm.button('Go on in a copy').click();
  await expect(gm.region('Nothing can be saved')).toBeHidden();
  expect(await asks()).toBe(false);
});

test(
  'a tab that loses Paravent says so at once, and saves its text once it is back',
  inBothHosts,
  async ({ gm }) => {
    test.skip(
      (await gm.call('workspace.get', {})).host !== 'browser',
      'A desktop window has no socket to lose',
    );
    let reachable = true;
    let cut = () => Promise.resolve();
    await gm.page.routeWebSocket(/socket$/, (socket) => {
      cut = () => socket.close();
      if (reachable) socket.connectToServer();
      else void cut();
    });
    await gm.page.reload();
    const title = await withNote(gm);
    const path = await pathOf(gm);

    reachable = false;
    await cut();
    await expect(gm.region('Nothing can be saved')).toContainText('lost touch');
    await title.fill('Typed in the dark');
    await expect(title).toHaveAttribute('aria-invalid', 'true');
    reachable = true;
    await expect.poll(() => readFileSync(path).includes('Typed in the dark')).toBe(true);
    await expect(gm.region('Nothing can be saved')).toBeHidden();
  },
);

test('a reloaded window comes back where it was, with what was being typed', inBothHosts, async ({ gm }) => {
  const title = await withNote(gm);
  await title.fill('Half a thou');
  await gm.page.reload();
  await expect(title).toHaveValue('Half a thou');
});

test('an older version synced over the open file is noticed, and ours is put back', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('backup.make', {});
  const path = await pathOf(gm);
  const older = join(gm.dataFolder, 'older');
  copyFileSync(path, older);
  await gm.call('campaign.rename', { name: 'Ours' });
  writeFileSync(path, readFileSync(older));
  await expect(gm.region('Nothing can be saved')).toContainText('lacks some of your changes');
  await gm.button('Put my version back').click();
  await expect(gm.region('Nothing can be saved')).toBeHidden();
  await expect(gm.page.getByText('The other one is in Backups')).toBeVisible();
  await gm.restart();
  expect(await nameOf(gm)).toBe('Ours');
});

test('a backup is restored, and the restore reverted', async ({ gm }) => {
  await gm.newCampaign('sum');
  await fromMenu(gm, 'Backups');
  await gm.button('Back up now').click();
  const made = gm.page.getByRole('option', { name: /Made by you/ });
  await expect(made).toBeVisible();
  await expect(gm.page.getByText(/^Backups take 0\.\d\sMB\. Past 1\sGB/)).toBeVisible();
  await gm.call('campaign.rename', { name: 'Later' });
  await made.click();
  await gm.button('Restore').click();
  await expect(gm.page).toHaveTitle(/^Test/);
  await gm.button('Revert the restore').click();
  await expect(gm.page).toHaveTitle(/^Later/);
  await expect(gm.button('Revert the restore')).toBeHidden();
});

test('a damaged campaign is named at the start, with its last good backup', inBothHosts, async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('campaign.rename', { name: 'Precious' });
  const path = await pathOf(gm);
  await gm.call('campaign.close', {});
  truncateSync(path, 10_000);
  await gm.button(/^Precious/).click();
  await expect(gm.page.getByRole('alert')).toContainText('is damaged');
  await gm.button(/^Open a copy of the backup/).click();
  await expect(gm.page).toHaveTitle(/^Precious/);
  await expect(gm.page.getByText(`copy of the backup, saved in ${await pathOf(gm)}`)).toBeVisible();
  expect(readFileSync(path)).toHaveLength(10_000);
});

test(
  'over a damaged file, a backup is offered as a copy and not as a restore',
  inBothHosts,
  async ({ gm }) => {
    await gm.newCampaign('sum');
    await gm.call('backup.make', {});
    truncateSync(await pathOf(gm), 10_000);
    await gm.region('Nothing can be saved').getByRole('button', { name: 'Backups' }).click();
    await expect(gm.button('Restore')).toBeDisabled();
    await gm.button('Open as a copy').click();
    await expect(gm.page.getByText('You are now in a copy of the backup')).toBeVisible();
    await expect(gm.region('Nothing can be saved')).toBeHidden();
  },
);

test('text refused while another program locks the file is saved on trying again', async ({ gm }) => {
  const title = await withNote(gm);
  const path = await pathOf(gm);
  const other = new Database(path);
  other.exec('BEGIN IMMEDIATE');
  await title.fill('The ferryman’s price');
  await gm.press('ControlOrMeta+1');
  await expect(gm.region('Nothing can be saved')).toContainText('Another program is using');
  other.close();
  await gm.button('Try again').click();
  await expect.poll(() => readFileSync(path).includes('The ferryman’s price')).toBe(true);
});

test('the undo history jumps back and forth from the keyboard', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const name of ['Mara', 'Sol', 'Éloi']) await gm.call('character.create', { name });
  const names = async () => (await gm.call('roster.atHand', {})).map(({ name }) => name).sort();
  await gm.press('Shift+Z', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(gm.page.getByRole('option', { selected: true })).toHaveText(/Mara\s+now/);
  expect(await names()).toEqual(['Mara']);
  await gm.press('End', 'Enter');
  expect(await names()).toEqual([]);
  await gm.press('Home', 'Enter', 'Escape');
  expect(await names()).toHaveLength(3);
});

test('a long import shows its progress, and closing its dialog cancels it', inBothHosts, async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('journal.write', { text: 'Again.' });
  const path = await pathOf(gm);
  await gm.press('ControlOrMeta+e');
  await gm.page.getByRole('combobox', { name: 'What to export' }).selectOption('campaign');
  for (const name of ['The GM', 'JSON']) await gm.page.getByRole('radio', { name, exact: true }).check();
  const archive = JSON.parse((await gm.savedFile(() => gm.press('Enter'))).text);
  const line = archive.tables.entry.at(-1);
  archive.tables.entry = Array.from({ length: 60_000 }, (_, index) => ({ ...line, id: index + 1 }));
  const long = join(gm.dataFolder, 'Long.json');
  writeFileSync(long, JSON.stringify(archive));

  const chooser = gm.page.waitForEvent('filechooser');
  await fromMenu(gm, 'Import a campaign from JSON…');
  await (await chooser).setFiles(long);
  await gm.page.getByRole('dialog', { name: 'Importing Long.json' }).getByRole('progressbar').waitFor();
  // Not `gm.press`, which would first wait for the import.
  await gm.page.keyboard.press('Escape');
  await expect(gm.page.getByRole('alert')).toContainText('Cancelled');
  await expect(gm.page.getByRole('progressbar')).toBeHidden();
  expect(await pathOf(gm)).toBe(path);
});
