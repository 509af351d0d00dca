import { label } from '../language/lang';

interface File {
  path: string;
}

const en = {
  'campaign.none': () => 'no campaign is open.',
  'file.missing': ({ path }: File) =>
    `there is no file at ${path}. It may have been moved, or be on a stick.`,
  'file.exists': ({ path }: File) => `${path} already exists, and was left as it is. Choose another name.`,
  'file.foreign': ({ path }: File) => `${path} is not a Paravent campaign. It was left untouched.`,
  'file.newer': ({ path }: File) =>
    `${path} was saved by a newer Paravent, and was left untouched. Update Paravent to open it.`,
  'file.damaged': ({ path }: File) => `${path} is damaged. It was left untouched.`,
  'file.full': ({ path }: File) => `the disk is full, so ${path} could not be written.`,
  'file.readOnly': ({ path }: File) => `${path} is read-only, or in a folder that you may not write to.`,
  'file.unreachable': ({ path }: File) =>
    `${path} cannot be reached. Check that its folder or stick is there.`,
  'file.busy': ({ path }: File) => `another program is using ${path}. Try again in a moment.`,
  'file.older': ({ path }: File) =>
    `${path} was saved by an older Paravent. Open it once in the app, which backs it up and updates it.`,
  'file.notMigrated': ({ path, cause }: File & { cause: string }) =>
    `${path} could not be updated for this Paravent, and still opens in the previous one (${cause}).`,
  'file.replaced': ({ path }: File) =>
    `another program has replaced ${path} with a version that lacks some of your changes.`,
  'file.lost': ({ path }: File) =>
    `your latest version of ${path} could not be recovered. Open a backup instead.`,
  'file.maybeLeft': ({ path }: File) =>
    `${path} was not reopened: you left it at a time when Paravent could not note where you went. If you went on in a copy, open that copy, which has your latest changes.`,
  'backup.none': () => 'there is no such backup, or none that is whole.',
  'backup.failed': ({ path }: File) =>
    `no backup could be written to ${path}. Check that its disk has room, and save a copy meanwhile.`,
  'backup.unverified': ({ path }: File) =>
    `the backup written to ${path} did not read back whole. Its disk may be failing: save a copy elsewhere.`,
  'undo.nothing': () => 'there is nothing to undo.',
  'undo.textChanged': () => 'another program has edited the text of this step, which is left as it is.',
  'redo.nothing': () => 'there is nothing to redo.',
};

const fr: typeof en = {
  'campaign.none': () => 'aucune campagne n’est ouverte.',
  'file.missing': ({ path }) =>
    `le fichier ${path} est introuvable. Il a pu être déplacé, ou se trouver sur une clé.`,
  'file.exists': ({ path }) =>
    `le fichier ${path} existe déjà, et n’a pas été touché. Choisissez un autre nom.`,
  'file.foreign': ({ path }) => `le fichier ${path} n’est pas une campagne Paravent. Il n’a pas été modifié.`,
  'file.newer': ({ path }) =>
    `le fichier ${path} vient d’un Paravent plus récent, et n’a pas été modifié. Mettez Paravent à jour pour l’ouvrir.`,
  'file.damaged': ({ path }) => `le fichier ${path} est endommagé. Il n’a pas été modifié.`,
  'file.full': ({ path }) => `le disque est plein : impossible d’écrire ${path}.`,
  'file.readOnly': ({ path }) =>
    `le fichier ${path} est en lecture seule, ou dans un dossier où vous ne pouvez pas écrire.`,
  'file.unreachable': ({ path }) =>
    `le fichier ${path} est inaccessible. Vérifiez que son dossier ou sa clé est bien là.`,
  'file.busy': ({ path }) => `un autre programme utilise ${path}. Réessayez dans un instant.`,
  'file.older': ({ path }) =>
    `le fichier ${path} vient d’un Paravent plus ancien. Ouvrez-le une fois dans l’application, qui le sauvegardera et le mettra à jour.`,
  'file.notMigrated': ({ path, cause }) =>
    `le fichier ${path} n’a pas pu être mis à jour pour ce Paravent, et s’ouvre toujours dans le précédent (${cause}).`,
  'file.replaced': ({ path }) =>
    `un autre programme a remplacé ${path} par une version où manquent certaines de vos modifications.`,
  'file.lost': ({ path }) =>
    `votre dernière version de ${path} n’a pas pu être récupérée. Ouvrez plutôt une sauvegarde.`,
  'file.maybeLeft': ({ path }) =>
    `le fichier ${path} n’a pas été rouvert : vous l’avez quitté à un moment où Paravent ne pouvait pas le noter. Si vous avez continué dans une copie, ouvrez-la : c’est elle qui a vos dernières modifications.`,
  'backup.none': () => 'cette sauvegarde n’existe pas, ou aucune n’est intacte.',
  'backup.failed': ({ path }) =>
    `aucune sauvegarde n’a pu être écrite dans ${path}. Vérifiez qu’il reste de la place sur son disque, et enregistrez une copie en attendant.`,
  'backup.unverified': ({ path }) =>
    `la sauvegarde écrite dans ${path} est illisible. Son disque est peut-être défaillant : enregistrez une copie ailleurs.`,
  'undo.nothing': () => 'il n’y a rien à annuler.',
  'undo.textChanged': () => 'un autre programme a modifié le texte de cette étape, qui reste tel quel.',
  'redo.nothing': () => 'il n’y a rien à rétablir.',
};

const fields = {
  path: label('File', 'Fichier'),
  worldName: label('First world', 'Premier monde'),
  theme: label('Theme', 'Thème'),
  hops: label('Changes world', 'Change de monde'),
};

export const fileProblems = { en, fr, fields };
