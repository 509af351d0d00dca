import { plural } from '@shared/language/format';

const en = {
  title: 'Import notes',
  reading: 'Reading…',
  found: (notes: number, folders: number, pictures: number) =>
    [
      plural.en(notes, 'note'),
      folders && plural.en(folders, 'folder'),
      pictures && plural.en(pictures, 'picture'),
    ]
      .filter(Boolean)
      .join(', '),
  secret: 'Everything comes in GM-only, and one Undo takes it all back.',
  filter: 'Filter by name or folder',
  notes: 'Notes',
  fates: { add: 'new', update: 'updated', same: 'unchanged', conflict: 'edited here' },
  useOf: (path: string) => `Bring ${path} in as`,
  uses: { note: 'A note', character: 'A character', world: 'A world’s page', skip: 'Leave out' },
  allAs: (count: number) => `All ${count} as…`,
  declared: (count: number) =>
    count === 1
      ? '1 note is about a character or a world: create it'
      : `${count} notes are about a character or a world: create them`,
  conflicts: (count: number) => `${plural.en(count, 'note differs', 'notes differ')} here too`,
  conflictOf: (path: string) => `What to do with ${path}`,
  choices: { keep: 'Keep mine', replace: 'Take the file', both: 'Keep both' },
  forAll: 'For all of them',
  leftOut: (count: number) => `${plural.en(count, 'file')} left out`,
  remarks: 'Good to know',
  more: (count: number) => `and ${count} more`,
  asCharacters: 'Read as a table of characters',
  cancel: 'Cancel',
  run: (count: number) => (count > 0 ? `Import ${plural.en(count, 'note')}` : 'Import'),
  exportTitle: 'Export as a vault',
  exportHint:
    'A zip of Markdown files, with their links and pictures: notes, characters, worlds and sessions. Unzip it, and open the folder in Obsidian.',
  files: (count: number) => plural.en(count, 'page'),
};

const fr: typeof en = {
  title: 'Importer des notes',
  reading: 'Lecture…',
  found: (notes, folders, pictures) =>
    [
      plural.fr(notes, 'note'),
      folders && plural.fr(folders, 'dossier'),
      pictures && plural.fr(pictures, 'image'),
    ]
      .filter(Boolean)
      .join(', '),
  secret: 'Tout arrive réservé au MJ, et s’annule d’un seul coup.',
  filter: 'Filtrer par nom ou par dossier',
  notes: 'Notes',
  fates: { add: 'nouvelle', update: 'mise à jour', same: 'inchangée', conflict: 'modifiée ici' },
  useOf: (path) => `Importer ${path} comme`,
  uses: {
    note: 'Une note',
    character: 'Un personnage',
    world: 'La page d’un monde',
    skip: 'Laisser de côté',
  },
  allAs: (count) => `Les ${count} comme…`,
  declared: (count) =>
    count === 1
      ? 'Une note décrit un personnage ou un monde : le créer'
      : `${count} notes décrivent des personnages ou des mondes : les créer`,
  conflicts: (count) => `${plural.fr(count, 'note diffère', 'notes diffèrent')} aussi ici`,
  conflictOf: (path) => `Que faire de ${path}`,
  choices: { keep: 'Garder la mienne', replace: 'Prendre le fichier', both: 'Garder les deux' },
  forAll: 'Pour toutes',
  leftOut: (count) => plural.fr(count, 'fichier laissé de côté', 'fichiers laissés de côté'),
  remarks: 'Bon à savoir',
  more: (count) => `et ${count} de plus`,
  asCharacters: 'Lire comme un tableau de personnages',
  cancel: 'Annuler',
  run: (count) => (count > 0 ? `Importer ${plural.fr(count, 'note')}` : 'Importer'),
  exportTitle: 'Exporter en coffre',
  exportHint:
    'Un zip de fichiers Markdown, avec leurs liens et leurs images : notes, personnages, mondes et séances. Décompressez-le, et ouvrez le dossier dans Obsidian.',
  files: (count) => plural.fr(count, 'page'),
};

export const vaultText = { en, fr };
