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

/** For what folds away as it loses the focus: in the middle of a click, it would move the target from under the pointer. */
export function afterClick(run: () => void): void {
  if (!document.documentElement.matches(':active')) {
    run();
    return;
  }
  const pressed = new AbortController();
  pressed.signal.addEventListener('abort', () => setTimeout(run));
  for (const end of ['pointerup', 'pointercancel'])
    window.addEventListener(end, () => pressed.abort(), { capture: true, signal: pressed.signal });
}

/** The players' initiative dice are typed one after the other; then the keys are the Table's again. */
export function focusAwaitedInitiative(): void {
  const field = document.querySelector<HTMLElement>('[data-awaited=paper] input');
  if (field) field.focus();
  else releaseFocus();
}

/** Moves on as Tab would, within the form. */
export function focusNext(field: HTMLElement): void {
  const stops = [
    ...(field.closest('form')?.querySelectorAll<HTMLElement>('[data-dice], [type=submit]') ?? []),
  ];
  stops[stops.indexOf(field) + 1]?.focus();
}

/**
 * A button often removes itself by what it does. If nothing else has claimed the focus by the next frame, the part
 * of the page that held it does, so that Tab and a screen reader go on from there.
 */
export function catchFallingFocus(): void {
  let holders: HTMLElement[] = [];

  function catchIt(): void {
    if (document.activeElement !== document.body) return;
    const [last, ...around] = holders;
    if (!last || last.checkVisibility()) return;
    const part = around.find((holder) => holder.checkVisibility()) ?? document.querySelector('main');
    part?.setAttribute('tabindex', '-1');
    part?.focus({ preventScroll: true });
  }

  document.addEventListener('focusin', (event) => {
    holders = event
      .composedPath()
      .filter((node) => node instanceof HTMLElement)
      .filter((node, depth) => depth === 0 || node.matches('fieldset, section, dialog'));
  });
  document.addEventListener('focusout', () => requestAnimationFrame(catchIt));
  new MutationObserver(() => {
    if (document.activeElement === document.body) requestAnimationFrame(catchIt);
  }).observe(document.body, { childList: true, subtree: true });
}
