const en = {
  marks: { published: 'Published', reading: 'Reading', house: 'House' },
  markMeanings: {
    published: 'from the game’s authors',
    reading: 'our reading of their text',
    house: 'not the game’s own',
  },
};

const fr: typeof en = {
  marks: { published: 'Publiée', reading: 'Lecture', house: 'Maison' },
  markMeanings: {
    published: 'vient des auteurs du jeu',
    reading: 'notre lecture de leur texte',
    house: 'ne vient pas du jeu',
  },
};

export const markText = { en, fr };
