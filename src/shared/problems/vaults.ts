import { label } from '../language/lang';

interface Limit {
  limit: number;
}

interface Names {
  names: string[];
}

const en = {
  'note.untitled': () => 'give the note a title first: it will be the name.',
  'vault.tooBig': () => 'notes and pictures can weigh at most 1 GB, unzipped. Import a folder at a time.',
  'vault.tooManyNotes': ({ limit }: Limit) =>
    `at most ${limit.toLocaleString('en')} notes come in at once. Import a folder at a time.`,
  'vault.tooManyFiles': ({ limit }: Limit) =>
    `this holds more than ${limit.toLocaleString('en')} files. Choose the folder of the notes alone.`,
  'vault.tooMuchText': ({ limit }: Limit) =>
    `at most ${limit} MB of text comes in at once. Import a folder at a time.`,
  'vault.outside': ({ path }: { path: string }) =>
    `“${path}” leads out of the folder, so nothing was imported. Remove it, or put the file itself there.`,
  'vault.badZip': () => 'this zip is damaged, or has a password. Unzip it, and import the folder.',
  'vault.unreadable': () => 'the system would not give these files. Zip the folder, and import the zip.',
  'vault.empty': () => 'there is no note here. Paravent reads .md, .txt and .docx files.',
  'vault.otherKind': () => 'neither a note (.md, .txt, .docx) nor a picture (PNG, JPEG, WebP, GIF).',
  'vault.shortcut': () => 'a symbolic link, which is not followed.',
  'vault.notText': () => 'this is not text, or its letters cannot be read. Save it again, in UTF-8.',
  'vault.badWord': () => 'this Word file is damaged, or has a password.',
  'vault.drawing': () => 'an Excalidraw drawing. Export it as a picture.',
  'vault.tooLong': ({ limit }: Limit) =>
    `a note holds at most ${limit.toLocaleString('en')} characters. Split it.`,
  'vault.notRun': ({ names }: Names) => `kept as code, and not run: ${names.join(', ')}.`,
  'vault.notFetched': () => 'a picture on the web stays a link, and is not fetched.',
  'vault.wholeCampaign': () => 'a vault holds the whole campaign: leave out --session and --stay.',
};

const fr: typeof en = {
  'note.untitled': () => 'donnez d’abord un titre à la note : il servira de nom.',
  'vault.tooBig': () =>
    'notes et images ne peuvent pas dépasser 1 Go, une fois décompressées. Importez un dossier à la fois.',
  'vault.tooManyNotes': ({ limit }) =>
    `un import ne peut pas dépasser ${limit.toLocaleString('fr')} notes. Importez un dossier à la fois.`,
  'vault.tooManyFiles': ({ limit }) =>
    `il y a là plus de ${limit.toLocaleString('fr')} fichiers. Choisissez le seul dossier des notes.`,
  'vault.tooMuchText': ({ limit }) =>
    `un import ne peut pas dépasser ${limit} Mo de texte. Importez un dossier à la fois.`,
  'vault.outside': ({ path }) =>
    `« ${path} » mène hors du dossier : rien n’a été importé. Retirez-le, ou mettez le fichier lui-même à sa place.`,
  'vault.badZip': () =>
    'ce zip est abîmé, ou protégé par un mot de passe. Décompressez-le, et importez le dossier.',
  'vault.unreadable': () =>
    'le système refuse de fournir ces fichiers. Compressez le dossier, et importez le zip.',
  'vault.empty': () => 'il n’y a là aucune note. Paravent lit les fichiers .md, .txt et .docx.',
  'vault.otherKind': () => 'ni une note (.md, .txt, .docx) ni une image (PNG, JPEG, WebP, GIF).',
  'vault.shortcut': () => 'un lien symbolique, qui n’est pas suivi.',
  'vault.notText': () =>
    'ce n’est pas du texte, ou ses lettres sont illisibles. Enregistrez-le de nouveau, en UTF-8.',
  'vault.badWord': () => 'ce fichier Word est abîmé, ou protégé par un mot de passe.',
  'vault.drawing': () => 'un dessin Excalidraw. Exportez-le en image.',
  'vault.tooLong': ({ limit }) =>
    `une note ne peut pas dépasser ${limit.toLocaleString('fr')} caractères. Scindez-la.`,
  'vault.notRun': ({ names }) => `gardé comme code, sans être exécuté : ${names.join(', ')}.`,
  'vault.notFetched': () => 'une image du web reste un lien, et n’est pas téléchargée.',
  'vault.wholeCampaign': () => 'un coffre contient toute la campagne : retirez --session et --stay.',
};

const fields = {
  files: label('Files', 'Fichiers'),
  uses: label('Comes in as', 'Importée comme'),
  conflicts: label('Notes edited here', 'Notes modifiées ici'),
};

export const vaultProblems = { en, fr, fields };
