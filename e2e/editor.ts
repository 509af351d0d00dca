import type { Locator } from '@playwright/test';
import type { Gm } from './gm';

export const editorOf = (gm: Gm) => gm.page.getByRole('article').locator('[contenteditable][role=textbox]');

/** A new campaign with one note, open in the editor, and the cursor at its end. */
export async function withNote(gm: Gm, text = 'Start') {
  await gm.newCampaign('sum');
  const { id } = await gm.call('note.create', { title: 'Lock', text });
  await gm.page.evaluate((hash) => (location.hash = hash), `#/notes/${id}`);
  await gm.page.locator('[data-edit]').click();
  await gm.settle();
  return { id, body: editorOf(gm) };
}

export async function paste(editor: Locator, plain: string, html = '') {
  await editor.evaluate(
    (element, given) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', given.plain);
      clipboardData.setData('text/html', given.html);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    { plain, html },
  );
}

/** All its Markdown, by selecting and copying it: the editor draws only what is in view. */
export async function sourceOf(editor: Locator) {
  await editor.press('ControlOrMeta+a');
  return editor.evaluate((element) => {
    const clipboardData = new DataTransfer();
    element.dispatchEvent(new ClipboardEvent('copy', { clipboardData, bubbles: true, cancelable: true }));
    return clipboardData.getData('text/plain');
  });
}
