import { withDigits } from '@shared/language/text';

/**
 * One digit for each die of `text`. Outside a percentile pair, “10” is one die, as it is read aloud, and is kept
 * as 0. A 1 and then a 10 are `110`, or `1 0`.
 */
export function digitsIn(text: string, pair: boolean): string {
  const typed = withDigits(text);
  return (pair ? typed : typed.replaceAll('10', '0')).replace(/\D/g, '');
}

/** The text that reads as these digits. */
export function textOf(digits: string, pair: boolean): string {
  return pair ? digits : digits.replaceAll('10', '1 0');
}
