import { describe, expect, test } from 'vitest';
import { chordOf, zoomOf } from './keys';

/** The modifiers held, the event's `code` and `key`, the chord, and the zoom if there is one. */
type Row = [held: string, code: string, key: string, chord: string, zoom?: string];

const everyPc: Row[] = [
  ['ctrl', 'KeyK', 'k', 'mod+k'],
  ['', 'KeyN', 'N', 'n'], // Caps Lock
  ['shift', 'KeyJ', 'J', 'shift+j'],
  ['alt', 'ArrowUp', 'ArrowUp', 'alt+ArrowUp'],
  ['alt', 'KeyF', 'f', 'alt+f'],
  ['meta', 'KeyE', 'e', 'system+e'],
  ['', 'Space', ' ', ' '],
  ['', 'Numpad6', '6', '6'],
  ['', 'Numpad6', 'ArrowRight', 'ArrowRight'], // No Num Lock
  ['', 'NumpadSubtract', '-', '-'],
  ['ctrl', 'NumpadAdd', '+', 'mod++', 'in'],
  ['ctrl', 'NumpadSubtract', '-', 'mod+-', 'out'],
  ['ctrl', 'Numpad0', '0', 'mod+0', 'reset'],
];

const everyAzerty: Row[] = [
  ['', 'Digit1', '&', '1'],
  ['', 'Digit2', 'é', '2'],
  ['', 'Digit2', 'É', '2'], // Caps Lock, on Linux
  ['', 'Digit3', '"', '3'],
  ['', 'Digit4', "'", '4'],
  ['', 'Digit5', '(', '5'],
  ['', 'Digit7', 'è', '7'],
  ['', 'Digit9', 'ç', '9'],
  ['', 'Digit0', 'à', '0'],
  ['shift', 'Digit6', '6', '6'],
  ['shift', 'KeyM', '?', '?'],
  ['shift', 'Period', '/', '/'],
  ['', 'BracketLeft', 'Dead', 'Dead'],
];

const everyMac: Row[] = [
  ['meta', 'KeyF', 'f', 'mod+f'],
  ['ctrl meta', 'KeyF', 'f', 'mod+system+f'],
  ['ctrl', 'KeyB', 'b', 'system+b'],
  ['ctrl', 'KeyK', 'k', 'system+k'],
  ['alt', 'ArrowUp', 'ArrowUp', 'alt+ArrowUp'],
  ['alt', 'KeyN', 'Dead', 'alt+Dead'],
  ['ctrl', 'NumpadAdd', '+', 'system++'],
  ['meta', 'NumpadAdd', '+', 'mod++', 'in'],
];

const layouts: Record<string, Row[]> = {
  QWERTY: [
    ...everyPc,
    ['ctrl', 'KeyZ', 'z', 'mod+z'],
    ['ctrl shift', 'KeyZ', 'Z', 'mod+shift+z'],
    ['ctrl', 'Digit6', '6', 'mod+6'],
    ['', 'Minus', '-', '-'],
    ['', 'Quote', "'", "'"],
    ['shift', 'Digit1', '!', '!'],
    ['shift', 'Digit7', '&', '&'],
    ['shift', 'Digit8', '*', '*'],
    ['shift', 'Digit9', '(', '('],
    ['shift', 'Slash', '?', '?'],
    ['ctrl', 'Minus', '-', 'mod+-', 'out'],
    ['ctrl', 'Equal', '=', 'mod+=', 'in'],
    ['ctrl shift', 'Equal', '+', 'mod++', 'in'],
    ['ctrl', 'Digit0', '0', 'mod+0', 'reset'],
    ['ctrl shift', 'Digit0', ')', 'mod+)'],
  ],
  'French AZERTY': [
    ...everyPc,
    ...everyAzerty,
    ['ctrl', 'KeyW', 'z', 'mod+z'],
    ['', 'Digit6', '-', '6'],
    ['', 'Digit8', '_', '8'],
    ['', 'Slash', '!', '!'],
    ['shift', 'Slash', '§', '§'],
    ['ctrl', 'Digit1', '&', 'mod+1'],
    ['ctrl', 'Digit6', '-', 'mod+6'],
    ['ctrl', 'Minus', ')', 'mod+)', 'out'],
    ['ctrl', 'Equal', '=', 'mod+=', 'in'],
    ['ctrl', 'Digit0', 'à', 'mod+0', 'reset'],
    ['altgr', 'Digit5', '[', '['],
    ['ctrl alt altgr', 'Digit0', '@', '@'],
    ['ctrl alt altgr', 'KeyE', '€', '€'],
    ['altgr', 'Digit2', 'Dead', 'Dead'],
    ['ctrl alt altgr', 'Digit2', 'Dead', 'mod+alt+Dead'],
  ],
  'Belgian AZERTY': [
    ...everyPc,
    ...everyAzerty,
    ['', 'Digit6', '§', '6'],
    ['', 'Digit8', '!', '8'],
    ['', 'Equal', '-', '-'],
    ['shift', 'Equal', '_', '_'],
    ['', 'Slash', '=', '='],
    ['ctrl', 'Digit6', '§', 'mod+6'],
    ['ctrl', 'Equal', '-', 'mod+-', 'out'],
    ['ctrl', 'Slash', '=', 'mod+=', 'in'],
    ['ctrl alt altgr', 'Digit2', '@', '@'],
    ['altgr', 'BracketLeft', '[', '['],
  ],
  'Swiss QWERTZ': [
    ...everyPc,
    ['ctrl', 'KeyY', 'z', 'mod+z'],
    ['ctrl', 'KeyZ', 'y', 'mod+y'],
    ['', 'Digit2', '2', '2'],
    ['', 'Semicolon', 'é', 'é'],
    ['', 'Quote', 'à', 'à'],
    ['', 'BracketLeft', 'è', 'è'],
    ['', 'Backquote', '§', '§'],
    ['', 'Minus', "'", "'"],
    ['shift', 'Digit2', '"', '"'],
    ['shift', 'Digit4', 'ç', 'ç'],
    ['shift', 'Digit7', '/', '/'],
    ['shift', 'Digit0', '=', '='],
    ['', 'Equal', 'Dead', 'Dead'],
    ['ctrl', 'Slash', '-', 'mod+-', 'out'],
    ['ctrl shift', 'Digit1', '+', 'mod++', 'in'],
    ['ctrl alt altgr', 'Digit2', '@', '@'],
  ],
  'Mac QWERTY': [
    ...everyMac,
    ['meta', 'KeyZ', 'z', 'mod+z'],
    ['meta shift', 'KeyZ', 'z', 'mod+shift+z'],
    ['meta', 'Digit6', '6', 'mod+6'],
    ['ctrl', 'Digit1', '1', 'system+1'],
    ['meta', 'Minus', '-', 'mod+-', 'out'],
    ['meta', 'Equal', '=', 'mod+=', 'in'],
    ['alt', 'KeyC', 'ç', 'ç'],
    ['alt', 'Digit6', '§', '§'],
  ],
  'Mac AZERTY': [
    ...everyMac,
    ...everyAzerty,
    ['meta', 'KeyW', 'z', 'mod+z'],
    ['meta', 'Digit6', '§', 'mod+6'],
    ['', 'Digit8', '!', '8'],
    ['meta', 'Equal', '-', 'mod+-', 'out'],
    ['meta', 'Slash', '=', 'mod+=', 'in'],
    ['alt shift', 'Digit5', '[', '['],
  ],
};

describe.each(Object.entries(layouts))('%s', (layout, rows) => {
  test.each(rows)('%s %s, which types %s, is %s', (held, code, key, chord, zoom = undefined) => {
    const [control, meta, alt, shift, altGraph] = ['ctrl', 'meta', 'alt', 'shift', 'altgr'].map((name) =>
      held.split(' ').includes(name),
    );
    const stroke = { key, code, control, meta, alt, shift, altGraph };
    const onApple = layout.startsWith('Mac');
    expect([chordOf(stroke, onApple), zoomOf(stroke, onApple)]).toEqual([chord, zoom]);
  });
});
