const en = {
  hints: { date: 'dd/mm/yyyy', time: 'hh:mm' },
  calendar: 'Calendar',
  earlier: 'Previous month',
  later: 'Next month',
};

const fr: typeof en = {
  hints: { date: 'jj/mm/aaaa', time: 'hh:mm' },
  calendar: 'Calendrier',
  earlier: 'Mois précédent',
  later: 'Mois suivant',
};

export const datesText = { en, fr };
