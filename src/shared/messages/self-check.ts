const en = {
  steps: {
    folder: 'Write in the data folder',
    window: 'Open the window, and get an answer in its page',
    campaign: 'Create a campaign in SQLite',
    roll: 'Roll dice, and show their total',
    pdf: 'Print a PDF',
    players: 'Open the players’ window',
    reopen: 'Close the campaign, and find the roll again',
    forecast: 'Forecast a fight, on a thread of its own',
  },
  passed: (step: string) => `ok      ${step}`,
  failed: (step: string, cause: string) => `FAILED  ${step}: ${cause}`,
  late: (seconds: number) => `Nothing after ${seconds} seconds.`,
  closed: 'The window was closed.',
  busy: 'Another self-check is running.',
  seeLog: (path: string) => `The details are in ${path}`,
  done: (folder: string) => `Every step passed. The campaign and its PDF are in ${folder}`,
  noFile: '--self-check makes a campaign of its own, and takes no file.',
  noWindow: (why: string) => `FAILED  Start the desktop window: ${why}`,
};

const fr: typeof en = {
  steps: {
    folder: 'Écrire dans le dossier de données',
    window: 'Ouvrir la fenêtre, et obtenir une réponse dans sa page',
    campaign: 'Créer une campagne dans SQLite',
    roll: 'Lancer des dés, et afficher leur total',
    pdf: 'Imprimer un PDF',
    players: 'Ouvrir la fenêtre des joueurs',
    reopen: 'Fermer la campagne, et retrouver le jet',
    forecast: 'Pronostiquer un combat, dans un fil à part',
  },
  passed: (step) => `ok      ${step}`,
  failed: (step, cause) => `ÉCHEC   ${step} : ${cause}`,
  late: (seconds) => `Rien après ${seconds} secondes.`,
  closed: 'La fenêtre a été fermée.',
  busy: 'Une autre vérification est en cours.',
  seeLog: (path) => `Les détails sont dans ${path}`,
  done: (folder) => `Chaque étape a réussi. La campagne et son PDF sont dans ${folder}`,
  noFile: '--self-check crée sa propre campagne, et ne prend pas de fichier.',
  noWindow: (why) => `ÉCHEC   Lancer la fenêtre de bureau : ${why}`,
};

export type SelfCheckStep = keyof typeof en.steps;

export const selfCheckText = { en, fr };
