import { tick } from 'svelte';
import type { Input } from '@main/api';
import { settled } from '../app/bridge.svelte';
import { act } from '../app/call';
import { drafts } from '../app/drafts/drafts';
import { slot } from '../app/drafts/slots';
import { route } from '../app/route.svelte';
import { screen } from '../app/screen.svelte';
import { takeFocus } from '../ui/focus';
import { notesText } from './words';

/** An unseen field, for the keys that come before the note does: they would be taken for shortcuts. */
function catchKeys(): { field: HTMLTextAreaElement; release: () => void } {
  const field = Object.assign(document.createElement('textarea'), { className: 'visually-hidden' });
  field.style.top = '0';
  field.ariaLabel = notesText[screen.lang].title;
  (document.activeElement?.closest('dialog') ?? document.body).append(field);
  const giveBack = takeFocus(field);
  return {
    field,
    release() {
      giveBack();
      field.remove();
    },
  };
}

function typeIn(id: number, field: 'title' | 'text', text: string, opening: number | null): void {
  if (!text) return;
  const { input, ...to } = slot('note.update', { id }, field);
  const label = notesText[screen.lang][field];
  drafts.put({ ...to, opening, value: text, input: input(text), label, text }, { send: 'soon' });
}

/** Starts a note where the GM is, or with `open`, on the Notes page. The cursor goes to its title. */
export async function createNote(fields: Input<'note.create'>, open = false): Promise<void> {
  const [{ field, release }, { opening }] = [catchKeys(), drafts];
  const created = await act('note.create', fields);
  if (created.ok) {
    const { id } = created.value;
    if (open) route.go('notes', id);
    await settled();
    const [title = '', ...lines] = field.value.split('\n');
    const cards = document.querySelectorAll(`article[data-note="${id}"]`);
    const card = [...cards].findLast((one) => one.checkVisibility());
    const titleField = card?.querySelector('input');
    titleField?.focus();
    if (titleField && title) {
      titleField.value = title;
      titleField.dispatchEvent(new Event('input', { bubbles: true }));
    } else typeIn(id, 'title', title, opening);
    typeIn(id, 'text', lines.join('\n'), opening);
    await tick();
    if (lines.length > 0) card?.querySelector<HTMLElement>('[data-edit]')?.click();
  }
  release();
}
