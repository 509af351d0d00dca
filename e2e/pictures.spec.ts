import type { Locator } from '@playwright/test';
import { expect, test } from './fixture';
import type { Gm } from './gm';
import { expectAccessible } from './sound';

/** Drops or pastes a picture that is wider than a 4K screen. */
async function give(gm: Gm, target: Locator, how: 'drop' | 'paste', name: string) {
  await target.evaluate(
    async (element, { how, name }) => {
      const canvas = new OffscreenCanvas(4800, 2700);
      canvas.getContext('2d')!.fillRect(0, 0, 2400, name.length * 100);
      const data = new DataTransfer();
      data.items.add(new File([await canvas.convertToBlob()], name, { type: 'image/png' }));
      const { x: clientX, y: clientY } = element.getBoundingClientRect();
      const init = {
        bubbles: true,
        cancelable: true,
        clientX,
        clientY,
        dataTransfer: data,
        clipboardData: data,
      };
      element.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    { how, name },
  );
  await gm.settle();
}

test('a map is pinned by keys and by mouse, and the players see what is public', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  await gm.call('note.create', { title: 'Old mill', secret: false });
  await gm.button('Players').click();
  const display = await gm.playerWindow(() => gm.button('Open the window').click());
  const stage = display.getByRole('main');
  await page.bringToFront();

  await gm.press('Shift+M');
  await give(gm, gm.region('Pictures'), 'drop', 'valley.png');
  await gm.button('valley.png').click();
  const view = page.getByRole('application');
  await expect(view.locator('img')).toHaveJSProperty('naturalWidth', 4800);
  const pins = async () => (await gm.call('library.get', { id: 1 }))!.pins;

  await gm.press('p', 'Tab', 'Tab', 'o', 'l', 'Enter', 'Shift+ArrowLeft', 'Enter');
  await gm.press('Tab', 'Tab', 'Tab', 'Tab', 'Space', 'Escape');
  const [mill] = await pins();
  expect(mill).toMatchObject({ words: 'Old mill', secret: false, y: 0.5 });
  expect(mill.x).toBeLessThan(0.49);

  const box = (await view.locator('img').boundingBox())!;
  await page.mouse.dblclick(box.x + box.width / 4, box.y + box.height / 4);
  await gm.type('Trap');
  await gm.button('Pin, Trap, GM only').hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.6, box.y + box.height / 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await pins())[1].x).toBeCloseTo(0.6, 2);
  await expectAccessible(page);

  await expect(stage.locator('img')).toHaveCount(0);
  await gm.button('Pin, Trap, GM only').focus();
  await gm.press('Delete', 'ControlOrMeta+z', 's');
  await expect(stage).toHaveText('Old mill');
  await expect(stage.locator('img')).toHaveJSProperty('naturalWidth', 4800);
  const framing = async () => (await gm.call('display.preview', {}))!.handout!.framing!;
  await gm.press('+', '+');
  await expect.poll(async () => (await framing()).width).toBeLessThan(0.5);
  const { x } = await framing();
  await gm.press('ArrowRight');
  await expect.poll(async () => (await framing()).x).toBeGreaterThan(x);
  await gm.press('0');
  await expect.poll(framing).toEqual({ x: 0, y: 0, width: 1, height: 1 });

  await gm.call('fight.add', { name: 'Guard', count: 2 });
  await gm.call('fight.setOrderOnly', { orderOnly: true });
  await gm.call('fight.rollInitiative', { who: 'everyone' });
  await page.getByRole('dialog', { name: 'valley.png' }).getByLabel('keep the turn order').check();
  await expect(display.getByRole('list', { name: 'Turn order' })).toBeInViewport();
  await expect(stage.getByText('Old mill')).toBeInViewport();
});

test('a picture goes into the note that is being read or written, and nowhere else', async ({ gm, page }) => {
  await gm.newCampaign('sum');
  const { id } = await gm.call('note.create', {
    title: 'Mill',
    text: 'Damp.',
    owner: { kind: 'world', id: 1 },
  });
  await page.evaluate(() => (location.hash = '#/worlds/1'));
  const note = page.getByRole('article', { name: 'Mill' });

  await give(gm, note.getByText('Damp.'), 'drop', 'wheel.png');
  await expect(note.getByAltText('wheel.png')).toHaveJSProperty('naturalWidth', 4800);
  await note.getByText('Damp.').click();
  await give(gm, note.locator('.cm-content'), 'paste', 'loft.png');
  await expect(note.locator('.cm-content')).toContainText('loft.png');
  await gm.press('Escape');
  await give(gm, page.locator('body'), 'paste', 'the cellar.png');
  await expect(note.getByRole('img')).toHaveCount(3);
  expect((await gm.call('world.current', {})).world.picture).toBeNull();

  await note.getByAltText('wheel.png').click();
  await page.getByRole('dialog').getByLabel('Name').fill('The wheel');
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Mill' })).toBeVisible();
  await expect(note.getByAltText('The wheel')).toBeAttached();
  await gm.button('Delete the picture').click();
  await expect(note.getByRole('img')).toHaveCount(2);
  await gm.press('Control+z');
  await expect(note.getByRole('img')).toHaveCount(3);
  expect((await gm.call('note.get', { id }))!.note.text).toContain('![@wheel.png](picture:1)');

  await gm.press('Escape');
  await gm.call('note.update', { id, text: '[[loft.png]]' });
  await note.getByRole('button', { name: 'Show', exact: true }).click();
  await expect.poll(() => gm.call('display.state', {})).toMatchObject({ pictureId: 2 });

  await give(gm, page.getByRole('navigation').first(), 'drop', 'astray.png');
  await expect(page.getByRole('dialog', { name: 'astray.png' })).toBeVisible();
});
