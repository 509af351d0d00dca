const en = { casting: 'Casting', drive: 'Drive', background: 'Background', oddity: 'Oddity', perks: 'Perks' };

const fr: typeof en = {
  casting: 'Archétype',
  drive: 'Motivation',
  background: 'Passé',
  oddity: 'Étrangeté',
  perks: 'Atouts',
};

/** What a Sigil & Shadow sheet tells in words, on the GM's screen and on a phone. */
export const sheetTextNames = { en, fr };
