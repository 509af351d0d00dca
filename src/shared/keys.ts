import { digitOf } from './language/text';

/** What a page's `KeyboardEvent` and Electron's `Input` both say of a key. */
export interface Keystroke {
  key: string;
  code: string;
  control: boolean;
  meta: boolean;
  alt: boolean;
  shift: boolean;
  altGraph?: boolean;
}

/** AZERTY types its digits with Shift, which we do not ask for. Elsewhere, `-` or `é` is only itself. */
function nameOf({ key, code }: Keystroke): string {
  const digit = digitOf(key);
  if (digit && code === `Digit${digit}`) return digit;
  return key.length === 1 ? key.toLowerCase() : key;
}

/**
 * The name that an action gives its key. `mod` is Cmd on a Mac and Ctrl elsewhere. The other of the two is
 * `system`, which no action uses: Ctrl+B moves a Mac's cursor, and Ctrl+Cmd+F is its full screen.
 */
export function chordOf(stroke: Keystroke, onApple: boolean): string {
  const { key, control, meta, alt, shift, altGraph } = stroke;
  const [mod, system] = onApple ? [meta, control] : [control, meta];
  // AltGr, which Windows may report as Ctrl+Alt, is just a way to type a character. So is a Mac's Option.
  const typed = onApple ? alt && !mod && !system : altGraph;
  if (typed && key.length === 1) return key;
  // Shift is part of the chord for a letter or a named key; a symbol already says whether it took Shift.
  const shifted = shift && /^[a-z]/i.test(key);
  const parts = [mod && 'mod', system && 'system', alt && 'alt', shifted && 'shift', nameOf(stroke)];
  return parts.filter(Boolean).join('+');
}

export type Zoom = 'in' | 'out' | 'reset';

const zooms: Record<string, Zoom> = { 'mod++': 'in', 'mod+=': 'in', 'mod+-': 'out', 'mod+0': 'reset' };

export function zoomOf(stroke: Keystroke, onApple: boolean): Zoom | undefined {
  const chord = chordOf(stroke, onApple);
  // French AZERTY has its minus on the 6, which opens a page. The key where QWERTY has it takes its place.
  return chord === 'mod+)' && stroke.code === 'Minus' ? 'out' : zooms[chord];
}
