const en = {
  downloading: 'Downloading Electron for the desktop window (once, two minutes at most)…',
  inBrowser: (why: string) => `Paravent runs in your browser: ${why}`,
  obstacles: {
    noDisplay: 'there is no display for a desktop window.',
    root: 'the desktop window does not run as root.',
    notIncluded: 'this package comes without Electron. The installers have the desktop window.',
    downloadFailed: 'Electron could not be downloaded. “npm run electron” tries again.',
    downloadSlow: 'Electron took too long to download. “npm run electron” tries with no time limit.',
    crashed: 'Electron could not start on this system.',
  },
  badPort: (given: string) => `“${given}” is not a port. Give a whole number from 0 to 65535.`,
  busyPort: (port: number) => `Port ${port} is in use. Choose another, or leave out --port.`,
  forbiddenPort: (port: number) =>
    `Port ${port} is reserved by the system. Choose another, or leave out --port.`,
  unknownWord: (word: string, commands: string) =>
    `“${word}” is neither a file nor a command. The commands are: ${commands}.`,
  oneFile: 'Paravent opens one campaign at a time. Put quotes around a path that has spaces.',
};

const fr: typeof en = {
  downloading: 'Téléchargement d’Electron pour la fenêtre de bureau (une seule fois, deux minutes au plus)…',
  inBrowser: (why) => `Paravent tourne dans votre navigateur : ${why}`,
  obstacles: {
    noDisplay: 'il n’y a pas d’écran pour une fenêtre de bureau.',
    root: 'la fenêtre de bureau ne se lance pas en tant que root.',
    notIncluded: 'ce paquet est fourni sans Electron. Les installateurs ont la fenêtre de bureau.',
    downloadFailed: 'Electron n’a pas pu être téléchargé. « npm run electron » réessaie.',
    downloadSlow: 'le téléchargement d’Electron a été trop long. « npm run electron » réessaie sans limite.',
    crashed: 'Electron n’a pas pu démarrer sur ce système.',
  },
  badPort: (given) => `« ${given} » n’est pas un port. Donnez un entier de 0 à 65535.`,
  busyPort: (port) => `Le port ${port} est déjà pris. Choisissez-en un autre, ou omettez --port.`,
  forbiddenPort: (port) =>
    `Le port ${port} est réservé par le système. Choisissez-en un autre, ou omettez --port.`,
  unknownWord: (word, commands) =>
    `« ${word} » n’est ni un fichier ni une commande. Les commandes sont : ${commands}.`,
  oneFile:
    'Paravent n’ouvre qu’une campagne à la fois. Mettez entre guillemets un chemin qui contient des espaces.',
};

export const launchText = { en, fr };
