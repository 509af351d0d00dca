/**
 * For something that takes the focus while it is open. Call the result when it goes: the focus returns to
 * where it was, unless the GM has moved it elsewhere meanwhile.
 */
export function keepFocus(taker: Element): () => void {
  const before = document.activeElement;
  return () => {
    const now = document.activeElement;
    if (now !== document.body && !taker.contains(now)) return;
    queueMicrotask(() => {
      if (document.activeElement !== document.body) return;
      const stillThere = before instanceof HTMLElement && before.isConnected && before !== document.body;
      (stillThere ? before : document.querySelector('main'))?.focus({ preventScroll: true });
    });
  };
}

/** An attachment for a field that opens in place: it takes the focus, and gives it back. */
export function takeFocus(element: HTMLElement): () => void {
  const giveBack = keepFocus(element);
  element.focus();
  return giveBack;
}

/** Leaves a field, so that single keys drive the Table again. */
export function releaseFocus(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** Moves on as Tab would, within the form. */
export function focusNext(field: HTMLElement): void {
  const stops = [
    ...(field.closest('form')?.querySelectorAll<HTMLElement>('[data-dice], [type=submit]') ?? []),
  ];
  stops[stops.indexOf(field) + 1]?.focus();
}
