/** What Unicode does not take apart into a plain letter and its accent. */
const plainForms: Record<string, string> = {
  œ: 'oe',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  ß: 'ss',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ŋ: 'n',
  ŧ: 't',
  ς: 'σ',
  '’': "'",
  '‘': "'",
  ʼ: "'",
  ʻ: "'",
  '−': '-',
  '–': '-',
};
const unplain = new RegExp(`[${Object.keys(plainForms).join('')}]`, 'g');

/** The form in which names are compared: no case, accents, strokes or ligatures, and plain punctuation. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(unplain, (character) => plainForms[character] ?? character);
}

/** Each run of spaces and line breaks as one space. The unbreakable ones of French punctuation stay. */
export function onOneLine(text: string): string {
  return text.replace(/[^\S\u00a0\u202f]+/g, ' ');
}

function split(folded: string): string[] {
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The folded words of a name: `l’Éclusier 2` has `l`, `eclusier` and `2`. */
export function wordsOf(text: string): string[] {
  return split(fold(text));
}

// The French article is no part of the word that follows: `le` is the start of Léa, and not of l’Éclusier.
const innerApostrophe = /'(?<=\p{L}')(?<!(?<!\p{L})l')(?=\p{L})/gu;

/** Its words, and if that differs, the same with no apostrophe typed: `ka ren`, and `karen`. */
export function spellingsOf(text: string): string[][] {
  const folded = fold(text);
  const joined = folded.includes("'") ? folded.replace(innerApostrophe, '') : folded;
  return (joined === folded ? [folded] : [folded, joined]).map(split);
}

/** The words by whose beginnings a text is found, in a filter box as in the search index. */
export function findableWords(text: string): string[] {
  const [words = [], joined] = spellingsOf(text);
  if (!joined) return words;
  const known = new Set(words);
  return [...words, ...joined.filter((word) => !known.has(word))];
}

/** Whether each typed word begins some word of the text, as a filter box expects. */
export function matches(text: string, typed: string): boolean {
  const words = findableWords(text);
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

export function capitalised(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

/** `first` if it is free, or else the first that is among `numbered(2)`, `numbered(3)`… */
export function firstFree(
  first: string,
  numbered: (number: number) => string,
  isFree: (name: string) => boolean,
): string {
  let name = first;
  for (let number = 2; !isFree(name); number++) name = numbered(number);
  return name;
}
