/** The form in which names are compared: no case, accents or ligatures, and plain punctuation. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replace(/[’‘]/g, "'")
    .replace(/[−–]/g, '-');
}

/** The folded words of a name: `l’Éclusier 2` has `l`, `eclusier` and `2`. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether each typed word begins some word of the text, as a filter box expects. */
export function matches(text: string, typed: string): boolean {
  const words = wordsOf(text);
  return wordsOf(typed).every((start) => words.some((word) => word.startsWith(start)));
}

const azertyRow = 'à&é"\'(-è_ç';
// Where the Belgian and Apple layouts differ from the French one.
const azertyVariants: Record<string, string> = { '§': '6', '!': '8' };

/** The digit that a key stands for, with or without Shift on an AZERTY keyboard. */
export function digitOf(key: string): string | undefined {
  if (/^\d$/.test(key)) return key;
  const digit = key.length === 1 ? azertyRow.indexOf(key.toLowerCase()) : -1;
  return digit >= 0 ? String(digit) : azertyVariants[key];
}

export function withDigits(text: string): string {
  return text.normalize('NFC').replace(/./gu, (character) => digitOf(character) ?? character);
}
