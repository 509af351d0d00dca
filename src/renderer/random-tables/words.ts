const en = {
  group: 'Random tables',
  rollTable: (die: string) => `Roll ${die}`,
  rollList: 'Roll on this list',
  rollInPublic: 'Roll for the players to see',
  withRealDice: (die: string) => `Roll with a real ${die}…`,
  realDice: 'Real dice',
  tableMenu: 'More for this table',
  listMenu: 'More for this list',
  oracle: 'Oracle',
  openOracle: 'Ask the oracle: yes or no',
  question: 'Question, if you want it in the journal',
  odds: 'Chance of a yes',
  house: 'House',
  rule: 'Yes when a d100 is at most the chance. This rule is ours, and neither game’s.',
  gmOnly: 'GM only',
  ask: 'Ask',
};

const fr: typeof en = {
  group: 'Tables aléatoires',
  rollTable: (die) => `Lancer ${die}`,
  rollList: 'Tirer dans cette liste',
  rollInPublic: 'Tirer à la vue des joueurs',
  withRealDice: (die) => `Tirer avec un vrai ${die}…`,
  realDice: 'Vrais dés',
  tableMenu: 'Autres actions sur cette table',
  listMenu: 'Autres actions sur cette liste',
  oracle: 'Oracle',
  openOracle: 'Interroger l’oracle : oui ou non',
  question: 'Question, si vous la voulez dans le journal',
  odds: 'Chance d’un oui',
  house: 'Maison',
  rule: 'Oui quand le d100 ne dépasse pas la chance. Cette règle est la nôtre, et ne vient d’aucun des deux jeux.',
  gmOnly: 'MJ seulement',
  ask: 'Interroger',
};

export const tablesText = { en, fr };
