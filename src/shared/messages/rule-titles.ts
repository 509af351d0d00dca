import { label } from '../language/lang';

const ofEitherGame = {
  experience: label('Spending experience', 'Dépenser l’expérience'),
  time: label('Time in the world', 'Le temps dans le monde'),
};

// Apart from the cards' text, so that the command bar can name every card without loading any.
export const cardTitles = {
  sum: {
    test: label('Tests', 'Tests'),
    difficulties: label('Difficulties', 'Difficultés'),
    steps: label('Steps', 'Paliers'),
    skills: label('Skills and luck', 'Compétences et chance'),
    together: label('Cooperation and jousts', 'Coopération et joutes'),
    overTime: label('Roll over time', 'Jet sur le temps'),
    round: label('Initiative and the round', 'Initiative et round'),
    dice: label('Combat dice', 'Dés de combat'),
    melee: label('Melee', 'Mêlée'),
    ranged: label('Ranged attacks', 'Tir'),
    health: label('Health and wounds', 'Santé et blessures'),
    states: label('Moods', 'États d’âme'),
    ...ofEitherGame,
  },
  sigil: {
    test: label('Tests', 'Tests'),
    skills: label('Skills', 'Compétences'),
    advantage: label('Advantage and disadvantage', 'Avantage et désavantage'),
    bones: label('Bones', 'Os'),
    task: label('Extended tasks', 'Tâches étendues'),
    fight: label('Fights', 'Combat'),
    sheet: label('Characters', 'Personnages'),
    states: label('States', 'États'),
    ...ofEitherGame,
  },
  table: {
    worlds: label('Worlds and stays', 'Mondes et séjours'),
    hop: label('Experience and the hop', 'Expérience et saut'),
    dice: label('Real dice', 'Vrais dés'),
    line: label('The roll line', 'La ligne de jet'),
  },
};

export type Deck = keyof typeof cardTitles;
export const decks = Object.keys(cardTitles) as Deck[];

const en = {
  group: 'Rules',
  lookUp: 'Look up a rule',
  card: (title: string) => `Rule: ${title}`,
  edit: 'Edit the house rules',
  save: 'Save the house rules to a file',
  load: 'Load house rules from a file',
};

const fr: typeof en = {
  group: 'Règles',
  lookUp: 'Consulter une règle',
  card: (title) => `Règle : ${title}`,
  edit: 'Modifier les règles maison',
  save: 'Enregistrer les règles maison dans un fichier',
  load: 'Charger des règles maison depuis un fichier',
};

export const ruleActionText = { en, fr };
