import { plural } from '@shared/language/format';

/** The GM's controls. */
const en = {
  title: 'Player display',
  players: 'Players',
  nowShown: 'Now on the player display',
  readyToShow: 'Ready: the players will see it once their window is open',
  open: 'Open the player display',
  openShort: 'Open the window',
  preview: 'Preview of the player display',
  blank: 'Blank the player display',
  unblank: 'Bring the player display back',
  blanked: 'The display is blank',
  showing: 'The players are being shown something',
  clear: 'Stop showing it',
  clearLong: 'Stop showing the portrait, picture or note',
  show: 'Show the players a character, a world or a note',
  showHint: 'Show whom, or what?',
  showPicture: 'Show a picture',
  pickPicture: 'Choose, drop or paste it',
  showPicked: 'Show it to the players',
  library: 'This world’s pictures',
  beside: 'In a fight, keep the turn order beside it',
  secret: 'still secret',
  noMatch: 'Nothing of that name.',
};

const fr: typeof en = {
  title: 'Écran des joueurs',
  players: 'Joueurs',
  nowShown: 'Affiché sur l’écran des joueurs',
  readyToShow: 'Prêt : les joueurs le verront une fois leur fenêtre ouverte',
  open: 'Ouvrir l’écran des joueurs',
  openShort: 'Ouvrir la fenêtre',
  preview: 'Aperçu de l’écran des joueurs',
  blank: 'Masquer l’écran des joueurs',
  unblank: 'Rallumer l’écran des joueurs',
  blanked: 'L’écran est masqué',
  showing: 'Quelque chose est montré aux joueurs',
  clear: 'Ne plus montrer',
  clearLong: 'Ne plus montrer le portrait, l’image ou la note',
  show: 'Montrer aux joueurs un personnage, un monde ou une note',
  showHint: 'Montrer qui, ou quoi ?',
  showPicture: 'Montrer une image',
  pickPicture: 'Choisissez, déposez ou collez-la',
  showPicked: 'La montrer aux joueurs',
  library: 'Images de ce monde',
  beside: 'En combat, garder l’ordre du tour à côté',
  secret: 'encore secret',
  noMatch: 'Rien de ce nom.',
};

export const displayText = { en, fr };

/** What the players read. */
const stageEn = {
  crashed: 'This could not be shown. The display will carry on with what comes next.',
  fullScreen: 'Double-click, or press F, for full screen',
  previously: 'Previously',
  party: 'The party',
  order: 'Turn order',
  clash: 'This turn',
  attacks: 'attacks',
  rolls: 'Latest rolls',
  tasks: 'Tasks',
  fight: 'Fight',
  round: (round: number) => `Round ${round}`,
  phases: { declare: 'Declarations', ranged: 'Ranged', melee: 'Melee', other: 'Other actions', turns: '' },
  up: 'Now',
  next: 'Next',
  health: { unhurt: 'Unhurt', hurt: 'Hurt', badlyHurt: 'Badly hurt', down: 'Down' },
  footing: { ready: '', surprised: 'Surprised', fled: 'Fled', surrendered: 'Surrendered' },
  attemptsLeft: (count: number) => `${plural.en(count, 'attempt')} left`,
  hoursLeft: (count: number) => `${plural.en(count, 'hour')} left`,
};

const stageFr: typeof stageEn = {
  crashed: 'Ceci n’a pas pu être affiché. L’écran reprendra avec la suite.',
  fullScreen: 'Double-cliquez ou appuyez sur F pour le plein écran',
  previously: 'Précédemment',
  party: 'Le groupe',
  order: 'Ordre du tour',
  clash: 'Ce tour-ci',
  attacks: 'attaque',
  rolls: 'Derniers jets',
  tasks: 'Tâches',
  fight: 'Combat',
  round: (round) => `Round ${round}`,
  phases: { declare: 'Annonces', ranged: 'Distance', melee: 'Mêlée', other: 'Autres actions', turns: '' },
  up: 'À jouer',
  next: 'Ensuite',
  health: { unhurt: 'Indemne', hurt: 'Blessures', badlyHurt: 'Mal en point', down: 'À terre' },
  footing: { ready: '', surprised: 'Surprise', fled: 'En fuite', surrendered: 'Reddition' },
  attemptsLeft: (count) => `reste ${plural.fr(count, 'tentative')}`,
  hoursLeft: (count) => `reste ${plural.fr(count, 'heure')}`,
};

export const stageText = { en: stageEn, fr: stageFr };
