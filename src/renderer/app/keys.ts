import type { Lang } from '@shared/lang';
import { digitOf } from '@shared/text';
import { allActions, runAction } from './actions.svelte';
import { route } from './route.svelte';

const onApple = /Mac|iPad/.test(navigator.userAgent);

export function isTextField(element: EventTarget | null): boolean {
  const fields = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';
  return element instanceof Element && element.matches(fields);
}

function chordOf(event: KeyboardEvent): string {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  // AltGr, which Windows reports as Ctrl+Alt, is just a way to type a character.
  if (event.getModifierState('AltGraph')) return key;
  // Shift is part of the chord for a letter or a named key; a symbol already says whether it took Shift.
  const shift = shiftKey && /^[a-z]/i.test(key);
  const name = key.length === 1 ? (digitOf(key) ?? key.toLowerCase()) : key;
  return [(ctrlKey || metaKey) && 'mod', altKey && 'alt', shift && 'shift', name].filter(Boolean).join('+');
}

// A button keeps the focus after a click. Enter should then go on with the game, not click it again.
let clicked: Element | null = null;
for (const release of ['pointerup', 'dragend']) {
  window.addEventListener(release, () => (clicked = document.activeElement));
}

/** Whether the focused control has its own use for this key. */
function belongsToControl(target: Element, chord: string): boolean {
  // Text has its own undo; an empty field has none, and lets ours through.
  const typing = isTextField(target) && !(target instanceof HTMLSelectElement);
  if (/^mod\+(shift\+)?[zy]$/.test(chord)) return typing && Boolean((target as HTMLInputElement).value);
  if (chord.startsWith('mod+')) return false;
  if (isTextField(target) || target.closest('[role=menu]')) return true;
  if (chord.startsWith('Arrow')) return target.matches('[type=radio]');
  return ['Enter', ' '].includes(chord) && target !== clicked && target.matches('button, a, input, summary');
}

export function onKeydown(event: KeyboardEvent): void {
  if (event.key === 'Tab') clicked = null;
  if (event.defaultPrevented || event.isComposing || !(event.target instanceof Element)) return;
  const chord = chordOf(event);
  if (belongsToControl(event.target, chord)) return;
  if (document.querySelector(':modal') && !/^mod\+(shift\+)?[zy]$/.test(chord)) return;
  const action = allActions().find(
    ({ keys, page, disabled }) => keys?.includes(chord) && !disabled && (page ?? route.page) === route.page,
  );
  if (!action) return;
  event.preventDefault();
  void runAction(action, chord);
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
