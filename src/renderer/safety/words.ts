import type { BackupReason } from '@shared/files/backups';
import { decimal, plural } from '@shared/language/format';
import type { Lang } from '@shared/language/lang';

interface Contents {
  sessions: number;
  characters: number;
  entries: number;
}

function sizeIn(lang: Lang, mega: string, giga: string): (bytes: number) => string {
  return (bytes) =>
    bytes < 1e9 ? `${decimal(bytes / 1e6, lang)}\u00a0${mega}` : `${decimal(bytes / 1e9, lang)}\u00a0${giga}`;
}

const en = {
  notSaved: 'Nothing can be saved',
  copyFirst: 'Copy any text that you were typing before you close this page.',
  overwritten: (path: string) => `Another program has emptied or overwritten ${path}.`,
  textKept: 'What you type is kept while this window stays open, and is saved as soon as you go on.',
  bothKept:
    'Whichever version you go on with, the other is kept. Text that is not saved yet goes only into yours.',
  notIntact: 'Your latest changes could not be recovered. Go on from a backup.',
  retry: 'Try again',
  goOnInCopy: 'Go on in a copy',
  copyPath: 'Where to write the copy',
  movedTo: (path: string) => `The campaign is now saved in ${path}`,
  savingAgain: 'The campaign is being saved again.',
  keepOurs: 'Put my version back',
  takeTheirs: 'Open the other version',
  settled: {
    ours: 'Your version is back. The other one is in Backups.',
    theirs: 'The other version is open. Yours is in Backups.',
  },
  restored: (when: string) => `Restored the backup of ${when}.`,
  revert: 'Revert the restore',
  reverted: 'The restore is reverted.',
  keepRestore: 'Keep it',

  saveCopy: 'Save a copy of the campaign',
  backups: 'Backups',
  backUpNow: 'Back up now',
  backedUp: 'Backed up, and verified.',
  noBackups:
    'Paravent backs the campaign up at the end of each session, and after every 15 minutes of changes.',
  restore: 'Restore',
  restoreHint: 'The campaign is backed up first, so a restore can be reverted.',
  cannotRestore: 'The campaign’s file cannot be replaced as things stand. Open the backup as a copy.',
  openCopy: 'Open as a copy',
  openedCopy: (path: string) => `You are now in a copy of the backup, saved in ${path}`,
  current: 'as it is now',
  elsewhere: 'another copy',
  unreadable: 'This backup cannot be read.',
  contents: ({ sessions, characters, entries }: Contents) => [
    plural.en(sessions, 'session'),
    plural.en(characters, 'character'),
    plural.en(entries, 'journal entry', 'journal entries'),
  ],
  lastChange: 'Last change',
  size: sizeIn('en', 'MB', 'GB'),
  room: (size: string, budget: string) =>
    `Backups take ${size}. Past ${budget}, older ones are deleted, automatic ones first. The latest three always stay.`,
  folder: (path: string) => `Kept in ${path}`,
  reasons: {
    opening: 'After opening',
    routine: 'During play',
    closing: 'On closing',
    session: 'End of session',
    import: 'Before an import',
    restore: 'Before a restore',
    manual: 'Made by you',
    migration: 'Before an update',
    ours: 'Your version, rescued',
    theirs: 'Another program’s version',
  } satisfies Record<BackupReason, string>,
  recover: (when: string) => `Open a copy of the backup of ${when}`,

  history: 'Undo history',
  fromPhone: 'from a phone',
  historyHint:
    'Choose a step to go back to just after it. Later steps can be redone until you make a new change.',
  noHistory: 'Your last 1,000 changes will be listed here, to go back to any of them.',
  beginning: 'Before all of these',
  now: 'now',
  undone: 'undone',
  jump: 'Go to this step',
};

const fr: typeof en = {
  notSaved: 'Enregistrement impossible',
  copyFirst: 'Copiez le texte que vous tapiez avant de fermer cette page.',
  overwritten: (path) => `Un autre programme a vidé ou écrasé ${path}.`,
  textKept:
    'Ce que vous tapez est gardé tant que cette fenêtre reste ouverte, et sera enregistré dès que vous reprendrez.',
  bothKept:
    'Quelle que soit la version choisie, l’autre est gardée. Le texte pas encore enregistré n’ira que dans la vôtre.',
  notIntact: 'Vos dernières modifications n’ont pas pu être récupérées. Repartez d’une sauvegarde.',
  retry: 'Réessayer',
  goOnInCopy: 'Continuer dans une copie',
  copyPath: 'Où écrire la copie',
  movedTo: (path) => `La campagne est désormais enregistrée dans ${path}`,
  savingAgain: 'La campagne est de nouveau enregistrée.',
  keepOurs: 'Remettre ma version',
  takeTheirs: 'Ouvrir l’autre version',
  settled: {
    ours: 'Votre version est remise en place. L’autre est dans les sauvegardes.',
    theirs: 'L’autre version est ouverte. La vôtre est dans les sauvegardes.',
  },
  restored: (when) => `Sauvegarde du ${when} restaurée.`,
  revert: 'Annuler la restauration',
  reverted: 'La restauration est annulée.',
  keepRestore: 'La garder',

  saveCopy: 'Enregistrer une copie de la campagne',
  backups: 'Sauvegardes',
  backUpNow: 'Sauvegarder maintenant',
  backedUp: 'Sauvegarde faite, et vérifiée.',
  noBackups:
    'Paravent sauvegarde la campagne à la fin de chaque séance, et après chaque quart d’heure de modifications.',
  restore: 'Restaurer',
  restoreHint: 'La campagne est d’abord sauvegardée : une restauration peut s’annuler.',
  cannotRestore:
    'En l’état, le fichier de la campagne ne peut pas être remplacé. Ouvrez la sauvegarde en copie.',
  openCopy: 'Ouvrir en copie',
  openedCopy: (path) => `Vous êtes dans une copie de la sauvegarde, enregistrée dans ${path}`,
  current: 'état actuel',
  elsewhere: 'autre copie',
  unreadable: 'Cette sauvegarde est illisible.',
  contents: ({ sessions, characters, entries }) => [
    plural.fr(sessions, 'séance'),
    plural.fr(characters, 'personnage'),
    plural.fr(entries, 'entrée de journal', 'entrées de journal'),
  ],
  lastChange: 'Dernière modification',
  size: sizeIn('fr', 'Mo', 'Go'),
  room: (size, budget) =>
    `Les sauvegardes occupent ${size}. Au-delà de ${budget}, d’anciennes sont supprimées, les automatiques d’abord. Les trois dernières restent toujours.`,
  folder: (path) => `Rangées dans ${path}`,
  reasons: {
    opening: 'Après l’ouverture',
    routine: 'En cours de jeu',
    closing: 'À la fermeture',
    session: 'Fin de séance',
    import: 'Avant un import',
    restore: 'Avant une restauration',
    manual: 'Faite par vous',
    migration: 'Avant une mise à jour',
    ours: 'Votre version, récupérée',
    theirs: 'Version d’un autre programme',
  },
  recover: (when) => `Ouvrir une copie de la sauvegarde du ${when}`,

  history: 'Historique des modifications',
  fromPhone: 'd’un téléphone',
  historyHint:
    'Choisissez une étape pour revenir juste après elle. Les suivantes peuvent être rétablies tant que vous ne modifiez rien.',
  noHistory: 'Vos 1 000 dernières modifications apparaîtront ici, pour revenir à n’importe laquelle.',
  beginning: 'Avant tout cela',
  now: 'maintenant',
  undone: 'annulée',
  jump: 'Aller à cette étape',
};

export const safetyText = { en, fr };
