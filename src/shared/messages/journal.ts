const en = {
  title: 'Journal',
  gmOnly: 'GM only',
  replaced: 'replaced',
};

const fr: typeof en = {
  title: 'Journal',
  gmOnly: 'MJ seulement',
  replaced: 'remplacé',
};

export const journalText = { en, fr };
