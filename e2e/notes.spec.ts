import { expect, test } from './fixture';

test('a note is saved as it is typed, and its link survives a rename', async ({ gm }) => {
  await gm.newCampaign('sum');
  const { id } = await gm.call('character.create', { name: 'Ondine' });
  await expect(gm.region('Pinned notes')).toBeHidden();

  await gm.press('ControlOrMeta+5', 'c');
  await gm.type('Lock');
  await gm.press('Enter');
  await gm.type('Ask @on');
  await gm.press('Enter');
  await gm.type(' **now**');
  await gm.press('Escape');
  await gm.button('Pin to the Table').click();
  await gm.call('character.update', { id, name: 'The Ferrywoman' });

  await gm.press('ControlOrMeta+1');
  const pinned = gm.region('Pinned notes');
  await expect(pinned.getByRole('paragraph')).toHaveText('Ask The Ferrywoman now');
  await pinned.getByRole('link').click();
  await gm.page.getByRole('group', { name: 'Mentioned in' }).getByRole('link', { name: 'Lock' }).click();
  await gm.button('Open on its page').click();
  await expect(gm.page).toHaveURL(/#\/notes\/1$/);

  await gm.button('Campaign').click();
  await gm.settle();
  await gm.type('ferry');
  await gm.press('Enter');
  await expect(gm.button('The Ferrywoman')).toBeVisible();
});

test('a fight is linked with an @, and the link leads to the Table', async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.call('fight.create', { name: 'Søren’s ambush' });

  await gm.press('ControlOrMeta+5', 'c');
  await gm.type('Plan');
  await gm.press('Enter');
  await gm.type('Then @soren');
  await expect(gm.page.getByRole('listbox').getByRole('option')).toHaveText([
    /Søren’s ambush\s*fight/,
    /^Create/,
    /^Create/,
  ]);
  await gm.press('Enter', 'Escape');
  await gm.page.getByRole('link', { name: 'Søren’s ambush' }).click();
  await expect(gm.page).toHaveURL(/#\/table$/);
});

test('the arrows go through the notes', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const title of ['Lock', 'Ferry']) await gm.call('note.create', { title });
  await gm.press('ControlOrMeta+5');
  await expect(gm.page.getByRole('article', { name: 'Ferry' })).toBeVisible();
  await gm.press('ArrowDown');
  await expect(gm.page.getByRole('article', { name: 'Lock' })).toBeVisible();
});

test('Enter opens what the filter has found, and Esc leaves the filter', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const title of ['Mill', 'Lock']) await gm.call('note.create', { title });
  await gm.press('ControlOrMeta+5', '/', 'm', 'i', 'Enter', '/', 'Escape');
  await expect(gm.page.getByRole('article', { name: 'Mill' })).toBeVisible();
  await gm.press('ArrowUp', '/', 'm', 'i', 'Enter');
  await expect(gm.page.getByRole('article', { name: 'Mill' })).toBeVisible();
  await expect(gm.page.getByRole('main')).toBeFocused();
});

test('the next note opens at its top', async ({ gm }) => {
  await gm.newCampaign('sum');
  const text = `${'Mist\n\n'.repeat(60)}The end`;
  for (const title of ['Mill', 'Lock']) await gm.call('note.create', { title, text });
  await gm.press('ControlOrMeta+5');
  await gm.page.getByText('The end').scrollIntoViewIfNeeded();
  await gm.press('ArrowDown');
  await expect(gm.page.getByRole('article', { name: 'Mill' }).getByLabel('Title')).toBeInViewport();
});

test('markup in a note stays text', async ({ gm }) => {
  await gm.newCampaign('sum');
  const text = '<script>alert(1)</script> [a](javascript:alert(1))';
  await gm.call('note.create', { pinned: true, text });
  await expect(gm.region('Pinned notes').getByRole('paragraph')).toHaveText(text);
});

test.describe(() => {
  test.use({ locale: 'fr-FR' });

  test('an unaccented search finds a character, and a line of the journal', async ({ gm }) => {
    await gm.newCampaign('sum');
    await gm.call('character.create', { name: 'l’Éclusier' });
    await gm.call('journal.write', { text: 'Il ferme un œil.' });

    await gm.press('ControlOrMeta+f');
    await gm.type('eclusier');
    await gm.press('Enter');
    await expect(gm.page.getByRole('dialog').getByLabel('Nom', { exact: true })).toHaveValue('l’Éclusier');

    await gm.press('Escape', 'ControlOrMeta+f');
    await gm.type('"oeil*');
    await expect(gm.page.getByRole('listbox').getByRole('option')).toHaveText([/Il ferme un œil/]);
    await gm.press('Enter');
    await expect(gm.page.getByRole('dialog', { name: 'Consultation' })).toContainText('Il ferme un œil.');
  });
});

test('notes nest by keys and by dragging, fold, and are deleted with their parent', async ({ gm }) => {
  await gm.newCampaign('sum');
  for (const title of ['Rats', 'Mill', 'Places']) await gm.call('note.create', { title });
  const lines = gm.region('Notes').getByRole('link');
  await gm.press('ControlOrMeta+5', 'ArrowDown', 'Alt+ArrowRight', 'ArrowLeft', 'ArrowLeft');
  await expect(lines).toHaveText(['Places', 'Rats']);
  await lines.last().dragTo(lines.first());
  await expect(lines).toHaveText(['Places', 'Mill', 'Rats']);
  await gm.press('ArrowDown', 'Alt+ArrowDown', 'Shift+C');
  await gm.type('Cellar');
  await expect(lines).toHaveText(['Places', 'Rats', 'Mill', 'Cellar']);

  await lines.first().click();
  await gm.button('More for this note').click();
  await gm.page.getByRole('menuitem', { name: 'Delete the note' }).click();
  await expect(gm.page.getByText('Deleted: 4 notes.')).toBeVisible();
});

test('a tag in a note leads to the notes that have it', async ({ gm }) => {
  await gm.newCampaign('sum');
  const { id } = await gm.call('note.create', { title: 'Places', text: '#map' });
  await gm.call('note.create', { title: 'Ford', parentId: id, text: '#river/crossing' });
  await gm.call('note.create', { title: 'Lock', pinned: true, text: 'Wet #river' });
  const lines = gm.region('Notes').getByRole('link');
  await gm.region('Pinned notes').getByText('#river').click();
  await expect(lines).toHaveText(['Lock', 'Ford Places']);
  await gm.press('#');
  await gm.type('ma');
  await gm.press('Enter');
  await expect(lines).toHaveText(['Places']);
});
