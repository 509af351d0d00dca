/** In milliseconds: any slower is meant twice, as for two rolls. The system has its own setting for clicks. */
const doubleEnter = 250;

/**
 * The first Enter closed a line of text, and the second would play the Table, or answer what the command bar has
 * just opened.
 */
function fallsBehind(first: EventTarget | null, second: EventTarget | null): boolean {
  if (first === second || !(first instanceof Element) || !(second instanceof Element)) return false;
  if (first.matches('textarea, [role=combobox]')) return true;
  return first.matches('input:not([data-dice])') && second.matches('main, body');
}

/**
 * The second half of a double click or of a double Enter presses no button and submits no form, whatever has
 * come under the pointer since the first. A control that is meant to repeat is marked `data-repeats`.
 */
export function ignoreDoubles(): void {
  let lastEnter: KeyboardEvent | null = null;
  let enterAgain = false;

  function ignore(event: Event, control: Element | null): void {
    if (!control || control.closest('[data-repeats]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') {
      forgetEnter();
      return;
    }
    const first = lastEnter && event.timeStamp - lastEnter.timeStamp < doubleEnter ? lastEnter.target : null;
    enterAgain = first === event.target || event.repeat;
    if (fallsBehind(first, event.target)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    lastEnter = event;
  }

  function onclick(event: MouseEvent): void {
    const again = event.detail === 0 ? enterAgain && event.isTrusted : event.detail > 1;
    if (again) ignore(event, (event.target as Element).closest('button, [role=menuitem], [role=option]'));
  }

  function onsubmit(event: SubmitEvent): void {
    if (enterAgain) ignore(event, event.submitter ?? (event.target as Element));
  }

  function forgetEnter(): void {
    lastEnter = null;
    enterAgain = false;
  }

  window.addEventListener('keydown', onkeydown, true);
  window.addEventListener('click', onclick, true);
  window.addEventListener('submit', onsubmit, true);
  for (const other of ['pointerdown', 'input']) window.addEventListener(other, forgetEnter, true);
}
