import { renameSync } from 'node:fs';
import { paste, sourceOf, withNote } from './editor';
import { expect, test } from './fixture';
import type { Gm } from './gm';

const tooLong = 'Mist on the lock. '.repeat(56_000);
const refusals = (gm: Gm) => gm.region('Not saved');
const textOf = async (gm: Gm, id: number) => (await gm.call('note.get', { id }))?.note.text;

async function goTo(gm: Gm, hash: string) {
  await gm.page.evaluate((to) => (location.hash = to), hash);
  await gm.settle();
}

/** Gives the way to put it back. */
async function moveFileAway(gm: Gm) {
  test.skip(process.platform === 'win32', 'Windows lets nobody move an open file');
  const path = (await gm.call('workspace.get', {})).path!;
  renameSync(path, `${path}.away`);
  return () => renameSync(`${path}.away`, path);
}

async function withSheet(gm: Gm, gear: string[] = []) {
  await gm.newCampaign('sigil');
  const { id } = await gm.call('character.create', { name: 'Vasque' });
  for (const name of gear)
    await gm.call('sheet.addLine', { id, game: 'sigil', list: 'gear', line: { name } });
  await goTo(gm, `#/characters/${id}`);
  return { id, stored: async () => (await gm.call('sheet.get', { id }))!.character };
}

test('two edits made while the file is away are both stored', async ({ gm }) => {
  const { id, body } = await withNote(gm);
  const putBack = await moveFileAway(gm);
  await gm.type(' FIRST');
  await gm.press('Escape', 'ControlOrMeta+1');
  await expect(refusals(gm)).toContainText('Start FIRST');
  await goTo(gm, `#/notes/${id}`);
  await gm.page.locator('[data-edit]').click();
  await gm.type(' SECOND');
  await gm.press('Escape');
  await expect(body).toHaveText('Start FIRST SECOND');
  putBack();
  await expect(refusals(gm)).toBeHidden();
  expect(await textOf(gm, id)).toBe('Start FIRST SECOND');
});

test('a number, a box and a menu wait for the disk, through a reload', async ({ gm }) => {
  const { stored } = await withSheet(gm);
  const field = (name: string) => gm.page.getByLabel(name, { exact: true });
  const putBack = await moveFileAway(gm);
  await field('Dead').check();
  await field('Attitude to the party').selectOption('hostile');
  await field('Strength').fill('70');
  await expect(refusals(gm).getByRole('alert')).toHaveCount(3);
  await gm.page.reload();
  await expect(field('Strength')).toHaveValue('70');
  await expect(field('Dead')).toBeChecked();
  putBack();
  await expect(refusals(gm)).toBeHidden();
  expect(await stored()).toMatchObject({
    dead: true,
    attitude: 'hostile',
    sheet: { scores: { strength: 70 } },
  });
});

test('text past the limit stays, with its refusal in sight, until it is discarded', async ({ gm }) => {
  const { id, body } = await withNote(gm);
  await gm.press('ControlOrMeta+a');
  await paste(body, tooLong);
  const alert = refusals(gm).getByRole('alert');
  await expect(alert).toContainText('longer than 1000000 characters');
  await expect(alert).toBeInViewport({ ratio: 1 });
  await gm.press('Escape');
  expect(await sourceOf(body)).toHaveLength(tooLong.length);
  await gm.press('Escape');
  await gm.button('Discard').click();
  await expect(gm.page.getByRole('article').getByRole('paragraph')).toHaveText('Start');
  expect(await textOf(gm, id)).toBe('Start');
});

test('Ctrl+Z brings back what was just wiped from a field, and undoes nothing else', async ({ gm }) => {
  const { stored } = await withSheet(gm, ['Rope']);
  await gm.call('journal.write', { text: 'Dawn' });
  for (const label of ['Name: Rope', 'Strength']) {
    const field = gm.page.getByLabel(label, { exact: true });
    const before = await field.inputValue();
    await field.focus();
    await gm.press('ControlOrMeta+a', 'Backspace', 'ControlOrMeta+z');
    await gm.settle();
    expect(await gm.call('journal.latest', { limit: 1 })).toMatchObject([{ facts: { text: 'Dawn' } }]);
    await expect(field).toHaveValue(before);
  }
  expect((await stored()).sheet?.gear).toMatchObject([{ name: 'Rope' }]);
});

test('Ctrl+B blanks the display behind a dialog, held down, and with the file away', async ({ gm }) => {
  await gm.newCampaign('sum');
  await moveFileAway(gm);
  await gm.press('?');
  await expect(gm.page.locator(':modal')).toBeVisible();
  await gm.page.keyboard.down('ControlOrMeta');
  for (let repeat = 0; repeat < 2; repeat++) {
    await gm.page.keyboard.down('b');
    await gm.settle();
    expect(await gm.call('display.preview', {})).toBeNull();
  }
});

test('a draft outlives its note, and is stored once the note is back', async ({ gm }) => {
  const { id, body } = await withNote(gm);
  await gm.press('ControlOrMeta+a');
  await gm.page.evaluate(async (noteId) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Last words');
    document.activeElement!.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    await window.paravent!.call('note.delete', { id: noteId });
  }, id);
  await expect(body).toBeHidden();
  await expect(refusals(gm)).toContainText(/Lock.*Last words.*no longer exists/s);
  await gm.press('ControlOrMeta+z');
  await gm.button('Save again').click();
  await expect(refusals(gm)).toBeHidden();
  expect(await textOf(gm, id)).toBe('Last words');
});

test('in another campaign a draft can be read, but not stored', async ({ gm }) => {
  const { id } = await withNote(gm);
  await moveFileAway(gm);
  await gm.type(' stray');
  await expect(refusals(gm)).toBeVisible();
  await gm.call('campaign.create', { name: 'Other', game: 'sum', worldName: 'First' });
  expect((await gm.call('note.create', { text: 'Unrelated' })).id).toBe(id);
  await expect(refusals(gm)).toContainText(/Start stray.*no longer open/s);
  await expect(refusals(gm).getByRole('button')).toHaveText(['Copy', 'Discard']);
  await expect(gm.page.getByRole('article').getByRole('paragraph')).toHaveText('Unrelated');
});

test('a window opened anew shows what the last one could not store', async ({ gm }) => {
  const { body } = await withNote(gm);
  await gm.press('ControlOrMeta+a');
  await paste(body, tooLong);
  await expect(refusals(gm)).toBeVisible();
  await gm.page.evaluate(() => addEventListener('pagehide', () => sessionStorage.clear()));
  await gm.page.reload();
  await expect(refusals(gm)).toContainText(/Mist on the lock.*window was closed/s);
});

test('the journal keeps a refused line and a refused edit', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('journal.write', { text: 'Dawn' });
  const putBack = await moveFileAway(gm);
  await gm.page.locator('[data-entry]', { hasText: 'Dawn' }).focus();
  await gm.press('Enter');
  await gm.type(' breaks');
  await gm.press('Escape', 'j');
  await gm.type('Dusk');
  await gm.press('Enter');
  await expect(refusals(gm)).toContainText('Dawn breaks');
  await expect(gm.region('Journal').getByRole('textbox')).toHaveValue('Dusk');
  putBack();
  await expect(gm.page.locator('[data-entry]', { hasText: 'Dawn breaks' })).toBeVisible();
});

test('a filtered note stays open while it is retyped', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('note.create', { title: 'Ferry house' });
  const { id } = await gm.call('note.create', { title: 'Ferry' });
  await gm.press('ControlOrMeta+5', '/');
  await gm.type('ferry');
  const title = gm.page.getByRole('textbox', { name: 'Title' });
  await title.fill('Lo');
  await expect(gm.page.getByRole('article', { name: 'Lo', exact: true })).toBeVisible();
  await gm.type('ck');
  await gm.press('Tab');
  expect((await gm.call('note.get', { id }))?.note.title).toBe('Lock');
  expect(await gm.call('notes.list', {})).toHaveLength(2);
});

test('a double click removes one line, and a refused draft passes to no other', async ({ gm }) => {
  const { stored } = await withSheet(gm, ['Rope', 'Lamp', 'Flask']);
  await gm.page.getByLabel('Name: Lamp').fill('');
  await gm.press('Tab');
  await gm.page.getByRole('button', { name: /^Remove.*Rope/ }).dblclick({ delay: 60 });
  await expect(gm.page.getByText('Deleted: Rope.')).toBeVisible();
  expect((await stored()).sheet?.gear.map(({ name }) => name)).toEqual(['Lamp', 'Flask']);
  await expect(gm.page.getByLabel('Name: Flask')).toHaveValue('Flask');
});

for (const twice of ['click', 'Enter']) {
  test(`a double ${twice} creates one campaign`, async ({ gm }) => {
    const form = gm.region('New campaign');
    for (const field of await form.getByRole('textbox').all()) await field.fill('Marsh');
    if (twice === 'click') await form.getByRole('button').dblclick();
    else await Promise.all([gm.page.keyboard.press('Enter'), gm.page.keyboard.press('Enter')]);
    await expect(gm.region('Journal')).toBeVisible();
    await gm.settle();
    expect((await gm.call('campaign.list', {})).recent).toHaveLength(1);
  });
}

test('a double Enter on a journal line takes no turn, and quick rolls all count', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('fight.add', { name: 'Rat', count: 2 });
  await gm.call('fight.advance', {});
  const latestSteps = async () => (await gm.call('history.list', {})).map(({ label }) => label.en);
  await gm.press('j');
  await gm.type('Dawn');
  await Promise.all([gm.page.keyboard.press('Enter'), gm.page.keyboard.press('Enter')]);
  await gm.settle();
  expect((await latestSteps())[0]).toBe('journal line');
  await gm.press('r');
  for (let roll = 0; roll < 3; roll++) {
    await gm.page.keyboard.press('Enter');
    await gm.page.waitForTimeout(260);
  }
  await gm.settle();
  expect((await latestSteps()).slice(0, 3)).toEqual(['roll', 'roll', 'roll']);
});

test('a key that is held on a journal entry acts once', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const text of ['Dawn', 'Noon', 'Dusk']) await gm.call('journal.write', { text });
  await gm.page.locator('[data-entry]', { hasText: 'Noon' }).focus();
  for (let repeat = 0; repeat < 2; repeat++) {
    await gm.page.keyboard.down('Delete');
    await gm.settle();
  }
  expect(await gm.call('journal.latest', { limit: 9 })).toHaveLength(2);
});

test('Undo still counts both clicks', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const title of ['One', 'Two', 'Three']) await gm.call('note.create', { title });
  await gm.button(/^Undo /).dblclick();
  await gm.settle();
  expect(await gm.call('notes.list', {})).toHaveLength(1);
});

test('deleting a character says what went with them, and offers Undo', async ({ gm }) => {
  const { id } = await withSheet(gm);
  for (const title of ['Debt', 'Oath'])
    await gm.call('note.create', { title, owner: { kind: 'character', id } });
  await gm
    .region('Character')
    .getByRole('button', { name: /Vasque/ })
    .first()
    .click();
  await gm.page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(gm.page.getByText('Deleted: 1 character, with 2 notes.')).toBeVisible();
  await gm.button('Undo').click();
  await gm.settle();
  expect(await gm.call('notes.list', {})).toHaveLength(2);
});
