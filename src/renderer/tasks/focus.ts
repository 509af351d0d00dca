/**
 * Rolling, ending or deleting a task removes the very control that did it. The focus then goes to the
 * part's main control, rather than back to the top of the page.
 */
export function holdFocus(part: HTMLElement): () => void {
  const observer = new MutationObserver(() => {
    if (document.activeElement === document.body) focusMain(part);
  });
  observer.observe(part, { childList: true, subtree: true });
  return () => observer.disconnect();
}

export function focusMain(part: HTMLElement): void {
  (part.querySelector<HTMLElement>('[data-main]') ?? part).focus({ preventScroll: true });
}
