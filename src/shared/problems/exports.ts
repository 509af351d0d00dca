import { label } from '../language/lang';

const en = {
  'stay.unknown': ({ number }: { number: number }) => `this campaign has no stay ${number}.`,
  'export.overwrite': ({ path }: { path: string }) =>
    `${path} is a campaign, and an export would destroy it. Choose another name.`,
  'archive.foreign': () => 'this file is not a campaign exported by Paravent as JSON.',
  'archive.partial': () =>
    'this export holds only part of a campaign. Export the whole campaign as JSON, in the GM’s edition with every roll.',
  'archive.newer': () => 'this export comes from a newer Paravent. Update Paravent to import it.',
  'archive.cut': () => 'this export is cut short or damaged. Nothing was imported.',
  'archive.damaged': ({ where }: { where: string }) =>
    `this export is damaged (${where}). Nothing was imported.`,
  'export.tooBigToPrint': ({ limit }: { limit: number }) =>
    `a PDF can hold at most ${limit} MB of pictures. Export a stay or a session, or choose the web page.`,
  'export.pictureGone': () => 'a picture was removed during the export. Export again.',
  'upload.gone': () => 'Paravent no longer has this file. Choose it again.',
  'clipboard.refused': () => 'the clipboard could not be written to. Select the text and copy it instead.',
};

const fr: typeof en = {
  'stay.unknown': ({ number }) => `cette campagne n’a pas de séjour ${number}.`,
  'export.overwrite': ({ path }) =>
    `le fichier ${path} est une campagne, que l’export détruirait. Choisissez un autre nom.`,
  'archive.foreign': () => 'ce fichier n’est pas une campagne exportée en JSON par Paravent.',
  'archive.partial': () =>
    'cet export ne contient qu’une partie de la campagne. Exportez toute la campagne en JSON, dans l’édition du MJ avec tous les jets.',
  'archive.newer': () =>
    'cet export vient d’un Paravent plus récent. Mettez Paravent à jour pour l’importer.',
  'archive.cut': () => 'cet export est tronqué ou endommagé. Rien n’a été importé.',
  'archive.damaged': ({ where }) => `cet export est endommagé (${where}). Rien n’a été importé.`,
  'export.tooBigToPrint': ({ limit }) =>
    `un PDF peut contenir au plus ${limit} Mo d’images. Exportez un séjour ou une séance, ou choisissez la page web.`,
  'export.pictureGone': () => 'une image a été supprimée pendant l’export. Recommencez-le.',
  'upload.gone': () => 'Paravent n’a plus ce fichier. Choisissez-le de nouveau.',
  'clipboard.refused': () =>
    'impossible d’écrire dans le presse-papiers. Sélectionnez le texte pour le copier.',
};

const fields = {
  scope: label('What to export', 'Quoi exporter'),
  format: label('Format', 'Format'),
  players: label('Edition', 'Édition'),
  storyOnly: label('Story alone', 'Récit seul'),
  paper: label('Paper', 'Papier'),
};

export const exportProblems = { en, fr, fields };
