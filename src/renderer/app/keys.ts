import { chordOf } from '@shared/keys';
import type { Lang } from '@shared/language/lang';
import { allActions, runAction, type Action } from './actions.svelte';
import { route } from './route.svelte';

const onApple = /Mac|iPad/.test(navigator.userAgent);

export function isTextField(element: EventTarget | null): boolean {
  const fields = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';
  return element instanceof Element && element.matches(fields);
}

export function chordOfEvent(event: KeyboardEvent): string {
  const { key, code, ctrlKey: control, metaKey: meta, altKey: alt, shiftKey: shift } = event;
  const altGraph = event.getModifierState('AltGraph');
  return chordOf({ key, code, control, meta, alt, shift, altGraph }, onApple);
}

// A button keeps the focus after a click. Enter should then go on with the game, not click it again.
let clicked: Element | null = null;
for (const release of ['pointerup', 'dragend']) {
  window.addEventListener(release, () => (clicked = document.activeElement));
}

// Until it is left. A line that is entered empties its field too, but that field saves nothing itself.
let edited: EventTarget | null = null;
window.addEventListener('input', ({ target }) => (edited = target), true);
window.addEventListener('focusout', () => (edited = null), true);

/** Text has its own undo. An empty field lets ours through, unless the GM has just wiped what it had saved. */
function ownsUndo(target: Element | null): boolean {
  const typing = isTextField(target) && !(target instanceof HTMLSelectElement);
  const field = target as HTMLInputElement;
  return typing && (Boolean(field.value) || (field === edited && field.matches('[data-draft]')));
}

function isUndoOrRedo({ id }: Pick<Action, 'id'>): boolean {
  return id === 'undo' || id === 'redo';
}

function isBehindDialog(action: Action): boolean {
  const urgent = isUndoOrRedo(action) || action.id === 'display.blank';
  return !urgent && document.querySelector(':modal') !== null;
}

/** A panel that floats over the page, as the roll panel does, keeps the page's single keys from it. */
function isUnderPanel({ page }: Action, chord: string): boolean {
  return (
    page !== undefined && !chord.startsWith('mod+') && document.querySelector('div[role=dialog]') !== null
  );
}

/** Whether the focused control has its own use for this key. */
function belongsToControl(target: Element, chord: string): boolean {
  if (/^mod\+(shift\+)?[zy]$/.test(chord)) return ownsUndo(target);
  if (chord.startsWith('mod+')) return false;
  // Dice and totals take no letters, and the buttons beside them show theirs.
  if (/^(shift\+)?[a-z]$/.test(chord) && target.closest('[data-awaited]')) return false;
  if (isTextField(target) || target.closest('[role=menu]')) return true;
  if (chord.startsWith('Arrow')) return target.matches('[type=radio]');
  return ['Enter', ' '].includes(chord) && target !== clicked && target.matches('button, a, input, summary');
}

/** Unless Escape has closed something around the field, which gives the focus back by itself. */
function leave(field: Element): void {
  if (field.closest('dialog, [role=dialog]')) return;
  setTimeout(
    () => document.activeElement === field && document.querySelector('main')?.focus({ preventScroll: true }),
  );
}

export function onKeydown(event: KeyboardEvent): void {
  if (event.key === 'Tab') clicked = null;
  if (event.defaultPrevented || event.isComposing || !(event.target instanceof Element)) return;
  const chord = chordOfEvent(event);
  if (chord === 'Escape' && isTextField(event.target)) leave(event.target);
  if (belongsToControl(event.target, chord)) return;
  const action = allActions().find(
    (one) =>
      one.keys?.includes(chord) &&
      !one.disabled &&
      (one.page ?? route.page) === route.page &&
      !isUnderPanel(one, chord),
  );
  if (!action || isBehindDialog(action)) return;
  event.preventDefault();
  // Held a moment too long, a key would turn back on what it has just turned off.
  if (!event.repeat || isUndoOrRedo(action) || chord.includes('Arrow')) void runAction(action, chord);
}

/** With the guards of a key: on macOS, the native menu also gets every key that the page has let through. */
export function runFromMenu(id: string): void {
  if (isUndoOrRedo({ id }) && ownsUndo(document.activeElement)) {
    // The notes' editor keeps a history of its own, and takes this event for its key.
    const inputType = id === 'undo' ? 'historyUndo' : 'historyRedo';
    const asked = new InputEvent('beforeinput', { inputType, cancelable: true });
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else reaches a field's own history
    if (document.activeElement?.dispatchEvent(asked)) document.execCommand(id);
    return;
  }
  const action = allActions().find((candidate) => candidate.id === id);
  if (action && !isBehindDialog(action)) void runAction(action);
}

const keyNames: Record<Lang, Record<string, string>> = {
  en: { shift: 'Shift', ' ': 'Space', Escape: 'Esc', Delete: 'Del' },
  fr: {
    shift: 'Maj',
    ' ': 'Espace',
    Escape: 'Échap',
    Delete: 'Suppr',
    Enter: 'Entrée',
    PageUp: 'Page préc.',
  },
};

const keySymbols: Record<string, string> = {
  mod: onApple ? '⌘' : 'Ctrl',
  alt: onApple ? '⌥' : 'Alt',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backspace: '⌫',
};

/** A chord as it is printed on this keyboard. */
export function keyName(chord: string, lang: Lang): string {
  return chord
    .split(/\+(?=.)/)
    .map((key) => keyNames[lang][key] ?? keySymbols[key] ?? (key.length === 1 ? key.toUpperCase() : key))
    .join('+');
}
