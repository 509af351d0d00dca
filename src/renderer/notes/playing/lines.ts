import type { Input } from '@main/api';

function around(block: HTMLElement, selector: string): DOMStringMap {
  return block.closest<HTMLElement>(selector)?.dataset ?? {};
}

/** The line that a block was drawn from, in its own note, which may be an embedded one. */
export function lineOf(block: HTMLElement): Input<'display.showPassage'> {
  const [{ note }, { version }] = [around(block, '[data-note]'), around(block, '[data-version]')];
  return { noteId: Number(note), version, line: Number(block.dataset.line) };
}
