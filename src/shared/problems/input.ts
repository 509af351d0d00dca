import { label } from '../language/lang';

interface Limit {
  limit: number;
}

const en = {
  'input.required': () => 'this cannot be left empty.',
  'input.wholeNumber': () => 'a whole number is needed.',
  'input.tooSmall': ({ limit }: Limit) => `this must be at least ${limit}.`,
  'input.tooBig': ({ limit }: Limit) => `this must be at most ${limit}.`,
  'input.tooLong': ({ limit }: Limit) => `this is longer than ${limit} characters.`,
  'input.tooFew': ({ limit }: Limit) => `choose at least ${limit}.`,
  'input.tooMany': ({ limit }: Limit) => `there can be at most ${limit}.`,
  'input.choice': ({ choices }: { choices: string }) => `this must be one of: ${choices}.`,
  'input.day': () => 'this is not a date of the calendar.',
  'input.duplicate': () => 'two of them have the same name.',
  'input.invalid': () => 'this is not the kind of value expected.',
  'rules.publishedAptitude': () => 'the six published aptitudes can be renamed, but not removed.',
  'rules.generalTrack': () => 'general health takes the damage, so it cannot be removed.',
  'rules.skillAptitude': () => 'one of them uses an aptitude that is not in the list.',
  'picture.tooBig': ({ limit }: Limit) => `a picture can be at most ${limit} MB.`,
  'picture.unreadable': () => 'this file is not a picture that Paravent can read. Try a PNG, JPEG or WebP.',
  'operation.unknown': ({ name }: { name: string }) => `there is no operation named “${name}”.`,
  'operation.forbidden': () => 'the player display cannot do that.',
  'operation.cancelled': () => 'cancelled. Nothing was changed.',
  'operation.campaignLeft': () => 'what you were typing was not saved: its campaign is no longer open.',
  'operation.windowClosed': () =>
    'the window was closed before this could be saved. Copy it back to its place.',
  'operation.linesMoved': () =>
    'the list that this was typed in may have changed. Copy it back to its place.',
  'operation.screenFailed': ({ cause }: { cause: string }) =>
    `something went wrong on this screen (${cause}). Check your last action before you try it again.`,
  'operation.failed': ({ cause }: { cause: string }) =>
    `something went wrong in Paravent, and nothing was changed (${cause}).`,
  'operation.disconnected': () =>
    'this page has lost touch with Paravent. Start Paravent again, then open the address that it shows.',
  'row.missing': () => 'that no longer exists: it was deleted, or its creation was undone.',
};

const fr: typeof en = {
  'input.required': () => 'ce champ ne peut pas rester vide.',
  'input.wholeNumber': () => 'il faut un nombre entier.',
  'input.tooSmall': ({ limit }) => `il faut au moins ${limit}.`,
  'input.tooBig': ({ limit }) => `il faut au plus ${limit}.`,
  'input.tooLong': ({ limit }) => `le texte dépasse ${limit} caractères.`,
  'input.tooFew': ({ limit }) => `choisissez-en au moins ${limit}.`,
  'input.tooMany': ({ limit }) => `il ne peut pas y en avoir plus de ${limit}.`,
  'input.choice': ({ choices }) => `les valeurs possibles sont : ${choices}.`,
  'input.day': () => 'cette date n’existe pas dans le calendrier.',
  'input.duplicate': () => 'deux d’entre eux portent le même nom.',
  'input.invalid': () => 'ce n’est pas le genre de valeur attendu.',
  'rules.publishedAptitude': () => 'les six aptitudes publiées peuvent être renommées, mais pas retirées.',
  'rules.generalTrack': () => 'la santé générale reçoit les dégâts : elle ne peut pas être retirée.',
  'rules.skillAptitude': () => 'l’une d’elles utilise une aptitude absente de la liste.',
  'picture.tooBig': ({ limit }) => `une image ne peut pas dépasser ${limit} Mo.`,
  'picture.unreadable': () => 'Paravent ne sait pas lire cette image. Essayez un PNG, un JPEG ou un WebP.',
  'operation.unknown': ({ name }) => `aucune opération ne s’appelle « ${name} ».`,
  'operation.forbidden': () => 'l’écran des joueurs ne peut pas faire cela.',
  'operation.cancelled': () => 'annulé. Rien n’a été modifié.',
  'operation.campaignLeft': () =>
    'ce que vous tapiez n’a pas été enregistré : sa campagne n’est plus ouverte.',
  'operation.windowClosed': () => 'la fenêtre a été fermée avant l’enregistrement. Recopiez ceci à sa place.',
  'operation.linesMoved': () => 'la liste où ceci a été saisi a pu changer. Recopiez-le à sa place.',
  'operation.screenFailed': ({ cause }) =>
    `cet écran a rencontré une erreur (${cause}). Vérifiez votre dernière action avant de la refaire.`,
  'operation.failed': ({ cause }) => `Paravent a rencontré une erreur, et rien n’a été modifié (${cause}).`,
  'operation.disconnected': () =>
    'cette page a perdu le contact avec Paravent. Relancez Paravent, puis ouvrez l’adresse qu’il indique.',
  'row.missing': () => 'cet élément n’existe plus : il a été supprimé, ou sa création a été annulée.',
};

const fields = {
  ids: label('Selection', 'Sélection'),
  title: label('Title', 'Titre'),
  reason: label('Reason', 'Motif'),
  secrets: label('Secrets', 'Secrets'),
  id: label('Item', 'Élément'),
  name: label('Name', 'Nom'),
  text: label('Text', 'Texte'),
  game: label('Game', 'Jeu'),
  lang: label('Language', 'Langue'),
  en: label('English name', 'Nom anglais'),
  fr: label('French name', 'Nom français'),
  kind: label('Kind', 'Type'),
  secret: label('Secret', 'Secret'),
  amount: label('Amount', 'Valeur'),
  limit: label('Limit', 'Limite'),
};

export const inputProblems = { en, fr, fields };
