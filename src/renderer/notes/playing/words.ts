const en = {
  readAloud: 'Read aloud',
  gmOnly: 'GM only',
  show: 'Show',
  showPassage: 'Show this text to the players',
  roll: 'Roll. With Shift, type real dice',
  test: 'Choose who rolls',
  missing: 'Nothing has this name yet: create it',
  createNote: (name: string) => `Create the note “${name}”`,
  createCharacter: (name: string) => `Create the character “${name}”`,
  unsaved: 'What you typed in this note is not saved yet. Its boxes can be ticked once it is.',
  kinds: { fight: 'Fight', task: 'Task' },
  start: { fight: 'Start', task: 'Begin' },
  resume: 'Resume',
  underWay: 'under way',
  over: 'over',
};

const fr: typeof en = {
  readAloud: 'À lire',
  gmOnly: 'MJ seulement',
  show: 'Montrer',
  showPassage: 'Montrer ce texte aux joueurs',
  roll: 'Lancer. Avec Maj, saisir de vrais dés',
  test: 'Choisir qui lance',
  missing: 'Rien ne porte encore ce nom : le créer',
  createNote: (name) => `Créer la note « ${name} »`,
  createCharacter: (name) => `Créer le personnage « ${name} »`,
  unsaved:
    'Ce que vous avez tapé dans cette note n’est pas encore enregistré. Ses cases se cocheront ensuite.',
  kinds: { fight: 'Combat', task: 'Tâche' },
  start: { fight: 'Lancer', task: 'Commencer' },
  resume: 'Reprendre',
  underWay: 'en cours',
  over: 'c’est fini',
};

export const playingText = { en, fr };
