/** The marks of quotes and lists with which a line begins. */
export const lineMarks = String.raw`^(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*`;

export function lineStartsIn(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}

/** For text that is left out. Every line keeps its number, which is how a box or a table on screen is found again. */
export function blanked(text: string): string {
  return text.replace(/[^\n]+/g, '');
}
