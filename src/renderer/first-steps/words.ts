const en = {
  done: 'done',
  party: {
    title: 'Gather the party',
    hint: 'A name is enough: each gets a sheet with ordinary scores.',
    more: 'Add the others. Click a name to fill in their sheet.',
  },
  name: 'Character’s name',
  playedBy: 'Player (optional)',
  add: 'Add',
  import: 'Import…',
  importHint: 'From a spreadsheet or a Foundry actor',
  sheetOf: (name: string) => `Sheet of ${name}`,
  roll: {
    title: 'Make a first roll',
    hint: 'Click any number on a sheet. Type in the real dice, or let Paravent roll.',
    after: 'It is in the journal, and it started a session. If it was only a try, Undo takes both back.',
  },
  rollFor: (name: string) => `Roll for ${name}`,
  rollAlone: 'Try a roll',
  plan: {
    title: 'Plan the first evening',
    hint: 'A few scenes and secrets, which you then play from here.',
  },
  write: 'Write a plan',
};

const fr: typeof en = {
  done: 'fait',
  party: {
    title: 'Réunir le groupe',
    hint: 'Un nom suffit : chacun reçoit une fiche aux valeurs ordinaires.',
    more: 'Ajoutez les autres. Cliquez sur un nom pour remplir sa fiche.',
  },
  name: 'Nom du personnage',
  playedBy: 'Joueur (facultatif)',
  add: 'Ajouter',
  import: 'Importer…',
  importHint: 'Depuis un tableur ou un acteur Foundry',
  sheetOf: (name) => `Fiche de ${name}`,
  roll: {
    title: 'Faire un premier jet',
    hint: 'Cliquez sur un nombre d’une fiche. Tapez les vrais dés, ou laissez Paravent lancer.',
    after: 'Il est dans le journal, et il a ouvert une séance. Si c’était un essai, annulez-le.',
  },
  rollFor: (name) => `Lancer pour ${name}`,
  rollAlone: 'Essayer un jet',
  plan: {
    title: 'Préparer la première soirée',
    hint: 'Quelques scènes et secrets, à jouer ensuite d’ici.',
  },
  write: 'Écrire un plan',
};

export const firstStepsText = { en, fr };
