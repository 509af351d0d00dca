import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inBothHosts, test } from './fixture';
import type { Gm } from './gm';
import { expectAccessible } from './sound';

async function playAnEvening(gm: Gm) {
  await gm.newCampaign('sum');
  await gm.call('journal.write', { text: 'The <b>wheel</b> turns, @everyone.' });
  await gm.call('journal.write', { text: 'The miller lies.', secret: true });
  await gm.call('test.roll', { request: { base: 55 }, dice: '24', purpose: 'climb the wheel' });
}

async function choose(gm: Gm, ...options: string[]) {
  for (const name of options) await gm.page.getByRole('radio', { name, exact: true }).check();
  await gm.settle();
}

function paravent(...args: string[]) {
  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8' };
  return spawnSync(process.execPath, ['out/main/cli.js', ...args], { encoding: 'utf8', env });
}

test('previews the latest session for the players, and for the GM only when asked', async ({ gm }) => {
  await playAnEvening(gm);
  await gm.press('ControlOrMeta+e');
  const preview = gm.page.frameLocator('iframe').getByRole('main');
  await expect(preview).toContainText('The <b>wheel</b> turns');
  await expect(preview).toContainText('climb the wheel');
  await expect(preview).not.toContainText('miller');

  await choose(gm, 'The GM', 'Story alone', 'Français');
  await expect(preview).toContainText('The miller lies.');
  await expect(preview).toContainText('Séance 1');
  await expect(preview).not.toContainText('climb');

  await choose(gm, 'Rolls (CSV)');
  await expect(gm.page.getByRole('cell', { name: 'climb the wheel' })).toBeVisible();
  await expectAccessible(gm.page, 'the export', 'dialog');

  await gm.press('Escape', 'ControlOrMeta+e');
  await expect(gm.page.getByRole('radio', { name: 'The players' })).toBeChecked();
});

test('copies each of Discord’s messages with one key', async ({ gm }) => {
  await playAnEvening(gm);
  await gm.call('journal.write', { text: 'And so on, and on. '.repeat(110) });
  // The desktop app may write to the clipboard but not read it, so what it writes is noted on the way.
  await gm.page.evaluate(() => {
    const write = navigator.clipboard.writeText.bind(navigator.clipboard);
    navigator.clipboard.writeText = (text) => write(text).then(() => sessionStorage.setItem('copied', text));
  });
  const clipboard = () => gm.page.evaluate(() => sessionStorage.getItem('copied') ?? '');
  await gm.press('ControlOrMeta+e', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(gm.page.getByText('Message 1 of 2')).toBeVisible();

  await gm.press('Enter');
  await expect.poll(clipboard).toMatch(/^# Session 1[^]*@\u200beveryone/);
  // With no key between them, two Enters this close would count as one.
  await gm.press('Shift', 'Enter');
  await expect.poll(clipboard).toMatch(/^And so on/);
  await gm.page.getByRole('article').getByRole('button', { name: 'Copy message 1' }).click();
  await expect.poll(clipboard).toMatch(/^# Session 1/);
});

test('saves a whole campaign, and imports it back as a new one', inBothHosts, async ({ gm }) => {
  await playAnEvening(gm);
  const original = (await gm.call('workspace.get', {})).path;
  await gm.press('ControlOrMeta+e');
  await gm.page.getByRole('combobox', { name: 'What to export' }).selectOption('campaign');
  await choose(gm, 'The GM', 'JSON');
  const saved = await gm.savedFile(() => gm.press('Enter'));
  await expect(gm.page.getByRole('dialog')).toBeHidden();

  const chooser = gm.page.waitForEvent('filechooser');
  await gm.page
    .getByRole('button', { name: /Paravent|Test/ })
    .first()
    .click();
  await gm.page.getByRole('menuitem', { name: 'Import a campaign from JSON…' }).click();
  await (await chooser).setFiles(saved.path);
  await expect(gm.page.getByText('Imported as a new campaign')).toBeVisible();
  await expect(gm.page.getByText('The miller lies.')).toBeVisible();
  expect((await gm.call('workspace.get', {})).path).not.toBe(original);
});

test('prints a PDF', inBothHosts, async ({ gm }) => {
  await playAnEvening(gm);
  await gm.press('ControlOrMeta+e', 'ArrowRight');
  await choose(gm, 'Letter');
  const { text } = await gm.savedFile(() => gm.press('Enter'));
  expect(text).toMatch(/^%PDF[^]*MediaBox \[0 0 612 792\]/);
});

test('exports and restores from the command line, while the campaign is open', async ({ gm }) => {
  await playAnEvening(gm);
  const campaign = (await gm.call('workspace.get', {})).path!;
  const [json, copy] = [join(gm.dataFolder, 'all.json'), join(gm.dataFolder, 'Copy.paravent')];
  const told = paravent('export', campaign, '--session', '1', '--players', '--story', '--lang', 'fr').stdout;
  expect(told).toMatch(/^# Séance 1[^]*wheel/);
  expect(told).not.toMatch(/miller|climb/);

  paravent('export', campaign, '--out', json);
  expect(paravent('restore', json, copy).status).toBe(0);
  expect(paravent('export', copy).stdout).toContain('The miller lies.');

  // The open campaign backs itself up when it sees fit.
  const files = () => readdirSync(gm.dataFolder).filter((name) => name !== 'backups');
  const before = { files: files(), copy: readFileSync(copy) };
  for (const [reason, ...args] of [
    ['no session 9', '--session', '9'],
    ['no stay 2', '--stay', '2'],
    ['would destroy it', '--out', copy],
    ['cannot be reached', '--out', join(gm.dataFolder, 'nowhere', 'out.md')],
  ]) {
    const refused = paravent('export', campaign, ...args);
    expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(reason!) });
  }
  expect({ files: files(), copy: readFileSync(copy) }).toEqual(before);
});
