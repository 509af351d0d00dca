import { chordOfEvent, isTextField } from '../app/keys';

/** The keys of a panel that rolls dice: Escape closes it, Enter rolls, and digits are real dice. */
export function onPanelKey(event: KeyboardEvent & { currentTarget: HTMLElement }, close: () => void): void {
  const { key, target, currentTarget: panel } = event;
  if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
  const inList = target instanceof HTMLSelectElement;
  if (key === 'Escape') {
    event.preventDefault();
    close();
  } else if (key === 'Enter' && inList) {
    event.preventDefault();
    target.form?.requestSubmit();
  } else if (/^[\d=]$/.test(chordOfEvent(event)) && (inList || !isTextField(target))) {
    // The digit goes on to the emptiest dice field, and never reaches the fight.
    event.stopPropagation();
    const dice = [...(target.closest('form') ?? panel).querySelectorAll<HTMLInputElement>('[data-dice]')];
    dice.toSorted((a, b) => a.value.length - b.value.length)[0]?.focus();
  }
}
