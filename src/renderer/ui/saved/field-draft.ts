import { onDestroy } from 'svelte';
import { joined } from '@shared/journal/description';
import type { Draft, Timing } from '../../app/drafts/draft-store';
import { drafts } from '../../app/drafts/drafts';
import type { Slot } from '../../app/drafts/slots';

/** The field's own name, after that of what it belongs to. */
function labelOf(field: HTMLElement): string {
  const own = field.ariaLabel ?? field.closest('label')?.textContent.trim();
  const subject = field.closest<HTMLElement>('[data-subject], article, dialog, section');
  return joined([subject?.dataset.subject ?? subject?.ariaLabel ?? '', own]);
}

/** A field's view of the draft store. Make it as the component starts. */
export class FieldDraft<Value> {
  /** A field that is being removed with its campaign still belongs to it. */
  readonly #opening = drafts.opening;
  readonly #slot: () => Slot<Value>;
  #typedIn: string | undefined;

  constructor(slot: () => Slot<Value>) {
    this.#slot = slot;
    onDestroy(this.leave);
  }

  get #draft(): Draft | undefined {
    return drafts.get(this.#slot().key, this.#opening);
  }

  /** For the field's element. */
  get marks(): { 'aria-invalid': boolean; 'data-draft': string } {
    return { 'aria-invalid': Boolean(this.#draft?.problem), 'data-draft': this.#slot().key };
  }

  or<Stored>(stored: Stored): Value | Stored {
    const draft = this.#draft;
    return draft ? (draft.value as Value) : stored;
  }

  put(value: Value, text: string, field: HTMLElement, timing: Timing): void {
    const { input, ...slot } = this.#slot();
    const label = labelOf(field);
    drafts.put({ ...slot, opening: this.#opening, value, input: input(value), label, text }, timing);
    this.#typedIn = this.#draft?.id;
  }

  discard(): void {
    if (this.#draft) drafts.discard(this.#draft.id);
  }

  readonly leave = (): void => {
    const id = this.#typedIn;
    this.#typedIn = undefined;
    // A field also blurs as it is removed, in the middle of a redraw, when no state may change.
    if (id) queueMicrotask(() => drafts.leave(id));
  };
}
