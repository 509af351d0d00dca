import { editorOf, paste, sourceOf, withNote } from './editor';
import { expect, inBothHosts, test } from './fixture';

test('links are written by id and read as names, with their aliases', async ({ gm }) => {
  const { body } = await withNote(gm, 'Ask');
  await gm.call('character.create', { name: 'Jonas' });
  await gm.call('note.create', { title: 'Le Passeur', text: '---\naliases: Ferryman\n---' });
  for (const typed of [' @jo', ' [[ferry', ' [[jon|the stranger']) {
    await gm.type(typed);
    await gm.press('Enter');
  }
  await gm.type(' him');
  await gm.press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await gm.type('@jo');
  await gm.press('Tab');
  await expect(body).toHaveText('Ask Jonas Ferryman the stranger him');
  expect(await sourceOf(body)).toBe(
    'Ask [@Jonas](character:1) [Ferryman](note:2) [the stranger](character:1) [him](character:1)',
  );
  await gm.press('End', 'Backspace');
  await expect(body).toHaveText('Ask Jonas Ferryman the stranger');
});

test('what is missing can be created, but not by the Enter that ends a line', async ({ gm }) => {
  const { body } = await withNote(gm, 'See');
  await gm.type(' [[Mill');
  await gm.press('Enter');
  await gm.type(' @Bo');
  await gm.page.getByRole('option', { name: /Create “Bo”.*character/ }).click();
  await gm.type(' @noon');
  await gm.press('Enter');
  expect(await sourceOf(body)).toBe('See [@Mill](note:2) [@Bo](character:1) @noon\n');
  expect(await gm.call('notes.list', {})).toHaveLength(2);
});

test('the toolbar and its keys format, and Ctrl+B still blanks the display', async ({ gm }) => {
  const { body } = await withNote(gm, 'Mist');
  await gm.press('ControlOrMeta+a', 'ControlOrMeta+g', 'ControlOrMeta+i', 'ControlOrMeta+b');
  expect(await gm.call('display.preview', {})).toBeNull();
  await gm.button('List').click();
  await gm.press('End', 'Enter', 'ControlOrMeta+Shift+m');
  await gm.type('a lie');
  await expect(body.locator('.cm-hidden')).toHaveText('%%a lie%%');
  expect(await sourceOf(body)).toBe('- ***Mist***\n- %%a lie%%');
});

test('pasted rich text keeps its formatting, and pasted Markdown stays as it is', async ({ gm }) => {
  const { body } = await withNote(gm, '');
  const html = `<b style="font-weight:normal"><h2>Mill</h2><p><span style="font-weight:700">Old</span> <i>and</i>
    <a href="https://example.org/">wet</a><img src="missing.png"></p><ul><li><p>Rats</p></li><li><p>Flour</p></li></ul>
    <table><caption>Guests</caption><tr><td><p>d2</p></td><td colspan="2">Who</td></tr><tr><td>1</td><td>a|b</td><td>c</td></tr></table></b>`;
  await paste(body, 'Mill', html);
  await paste(body, '\n\n**Plain**', '<span>**Plain**</span>');
  expect(await sourceOf(body)).toBe(
    '## Mill\n\n**Old** *and* [wet](https://example.org/)\n\n- Rats\n- Flour\n\nGuests\n\n| d2 | Who | |\n|---|---|---|\n| 1 | a\\|b | c |\n\n**Plain**',
  );
});

test('what is pasted in a secret callout stays in it', async ({ gm }) => {
  const { body } = await withNote(gm, '> [!secret]\n> A');
  await paste(body, ' lie\n\nA trap');
  await paste(body, 'Rats', '<ul><li>Rats</li></ul>');
  await paste(body, '\n> Flour');
  expect(await sourceOf(body)).toBe('> [!secret]\n> A lie\n> \n> A trap\n> \n> - Rats\n> Flour');
});

test('the click that closes the editor reaches what it was aimed at', async ({ gm }) => {
  const { id, body } = await withNote(gm);
  await gm.call('note.create', { title: 'Cellar', parentId: id });
  await gm.page.getByRole('group').getByRole('link', { name: 'Cellar' }).click({ delay: 60 });
  await expect(gm.page.getByRole('article', { name: 'Cellar' })).toBeVisible();
  await gm.page.getByRole('link', { name: 'Lock' }).first().click();
  await gm.page.getByRole('article').getByText('Start').click();
  await expect(body).toBeFocused();
  await gm.page.getByRole('textbox', { name: 'Title' }).click();
  await expect(body).toBeHidden();
});

test('a rename and the campaign’s undo reach the editor, and leave the cursor', async ({ gm }) => {
  const { id, body } = await withNote(gm, '[[Jo]] waits\nhere\nfor [[Jo]]');
  const stored = async () => (await gm.call('note.get', { id }))?.note.text;
  const jo = await gm.call('character.create', { name: 'Jo' });
  await gm.press('ArrowUp', 'End');
  await gm.type(',');
  await expect.poll(stored).toContain('here,');
  await gm.call('character.update', { id: jo.id, name: 'Jonas' });
  await expect(body).toContainText('for Jonas');
  await gm.call('history.undo', {});
  await gm.type(' still');
  await expect.poll(stored).toBe('[[Jo]] waits\nhere, still\nfor [[Jo]]');
  await gm.press('ControlOrMeta+z');
  await expect.poll(stored).not.toContain('still');
  expect(await gm.call('roster.atHand', {})).toHaveLength(1);
});

test('a click in a note puts the cursor there', async ({ gm }) => {
  const { body } = await withNote(gm, '# Mill\n\nOld and **wet** inside\n\nRats');
  await gm.press('Escape');
  await gm.page
    .getByRole('article')
    .getByRole('strong')
    .click({ position: { x: 1, y: 8 } });
  await gm.type('so ');
  expect(await sourceOf(body)).toContain('**so wet**');
});

test('keys that come before the new note are its title and its text', inBothHosts, async ({ gm }) => {
  await gm.newCampaign('sum');
  await gm.press('ControlOrMeta+5');
  await Promise.all(['c', 'L', 'o', 'c', 'k', 'Enter', 'j', 'c'].map((key) => gm.page.keyboard.press(key)));
  await gm.type('!');
  await expect(editorOf(gm)).toHaveText('jc!');
  await gm.press('Escape');
  expect(await gm.call('notes.list', {})).toMatchObject([{ title: 'Lock', opening: 'jc!' }]);
});

test('text typed before the editor has loaded is kept, with its cursor', async ({ gm }) => {
  await gm.newCampaign('sum');
  const held = Promise.withResolvers<null>();
  await gm.page.route(/\/Editor-[^/]*\.js$/, (route) => held.promise.then(() => route.fallback()));
  await gm.call('note.create', { pinned: true, text: 'Mist' });
  await gm.page.locator('[data-edit]').click();
  await gm.page.keyboard.type(' rises');
  await gm.page.keyboard.press('Home');
  await expect(gm.page.getByRole('article').locator('textarea')).toHaveValue('Mist rises');
  held.resolve(null);
  await gm.type('A ');
  await expect(editorOf(gm)).toHaveText('A Mist rises');
});
