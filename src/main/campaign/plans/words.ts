/** What Paravent writes in a plan. It stays in the language of the day that it was written. */
const en = {
  outline: ['Opening', 'Complication', 'Climax'],
  secrets: 'Secrets',
  previously: 'Previously',
  looseEnds: 'Loose ends',
  from: 'from session',
};

const fr: typeof en = {
  outline: ['Ouverture', 'Complication', 'Dénouement'],
  secrets: 'À révéler',
  previously: 'Précédemment',
  looseEnds: 'Fils en suspens',
  from: 'de la séance',
};

export const planWords = { en, fr };
