import { label, type Label } from '../language/lang';

interface Limit {
  limit: number;
}

interface Value {
  value: string;
}

interface Range extends Value {
  min: number;
  max: number;
}

const en = {
  'import.tooBig': ({ limit }: Limit) => `a file can be at most ${limit} MB. Split it, or save it as CSV.`,
  'import.tooMuchText': ({ limit }: Limit) => `a roster can hold at most ${limit} MB besides its portraits.`,
  'import.tooBigUnzipped': ({ limit }: Limit) =>
    `this workbook holds more than ${limit} MB once unzipped. Save the characters’ sheet alone, as CSV.`,
  'import.tooManyRows': ({ limit }: Limit) =>
    `a file can have at most ${limit.toLocaleString('en')} rows. Split it in several.`,
  'import.tooManyColumns': ({ limit }: Limit) => `a file can have at most ${limit} columns.`,
  'import.empty': () => 'there is nothing in this file.',
  'import.unreadable': () =>
    'Paravent cannot read this file. Save it as CSV or as an Excel workbook (.xlsx).',
  'import.encoding': () => 'some of this file’s letters cannot be read. Save it again, in UTF-8.',
  'import.notPercentages': () =>
    'these scores do not look like percentages: most are 20 or less. They are imported as they are, so 14 is a 14% chance.',
  'import.sectionRow': ({ value }: Value) =>
    `“${value}” looks like the title of a section, so it is left out. For a character, fill in another cell.`,
  'import.nameAlone': ({ value }: Value) =>
    `“${value}” has nothing but a name, and may be the title of a section. It is imported as a character.`,
  'import.badJson': ({ cause }: { cause: string }) => `this JSON file is damaged (${cause}).`,
  'import.noCharacters': () => 'this JSON file holds no characters from Paravent or from Foundry VTT.',
  'import.newer': () => 'this file was saved by a newer Paravent. Update Paravent to read it.',
  'import.isRules': () => 'this file holds house rules. Load it from Rules, under House rules.',
  'import.isCampaign': () =>
    'this file holds a whole campaign, not a list of characters. Open it from the welcome page.',
  'import.isArchive': () =>
    'this file holds a whole campaign. It opens as a new one: “Import a campaign from JSON”, in the campaign menu.',
  'import.otherSystem': ({ value }: Value) =>
    `this Foundry actor is for another game (${value}): the name and the biography are read, but not the scores or the items.`,
  'import.openQuote': ({ row }: { row: number }) =>
    `a quotation mark opens on row ${row} and does not close at the end of its cell. Close it, or remove it.`,
  'import.noNameColumn': () =>
    'no header was found for the names. Head their column “Name”, or choose it in the preview.',
  'import.sideways': () =>
    'the characters are in columns, so the table is read sideways: row 2 here is its column B.',
  'import.noRows': () => 'there are no characters under the header.',
  'import.noName': () => 'this row has no name, so it is left out.',
  'import.repeatedHeader': () => 'this row repeats the header, so it is left out.',
  'import.totals': () => 'this row holds totals, so it is left out.',
  'import.loneCell': ({ value }: Value) => `“${value}” looks like a comment, so it is left out.`,
  'import.extraCells': () =>
    'this row has more cells than the header, so its values may have shifted: it is left out. Put quotes around any text that holds the separator.',
  'import.twice': ({ value }: Value) => `the same thing as “${value}”. This one is kept in the notes.`,
  'import.otherSheet': ({ value }: Value) =>
    `the sheet “${value}” is not read: a workbook is imported one sheet at a time.`,
  'import.notNumber': ({ value }: Value) => `“${value}” is not a number. It is kept in the notes.`,
  'import.notWhole': ({ value }: Value) => `“${value}” is not a whole number. It is kept in the notes.`,
  'import.outOfRange': ({ value, min, max }: Range) =>
    `“${value}” is not between ${min} and ${max}. It is kept in the notes.`,
  'import.notChoice': ({ value, choices }: Value & { choices: Label[] }) =>
    `“${value}” is not one of: ${choices.map((choice) => choice.en).join(', ')}. It is kept in the notes.`,
  'import.unknownSkill': ({ value }: Value) =>
    `“${value}” is not a skill of this game. It is kept in the notes.`,
  'import.noLevel': ({ value }: Value) =>
    `“${value}” has no clear level: write one from 0 to 5 after the skill. It is kept in the notes.`,
  'import.unknownWorld': ({ value }: Value) =>
    `there is no world named “${value}” here. The name is kept in the notes.`,
  'import.badItem': ({ value, example }: Value & { example: string }) =>
    `“${value}” is not written like “${example}”. It is kept in the notes.`,
  'import.badCell': ({ cause }: { cause: Label }) => `${cause.en} It is kept in the notes.`,
  'import.badCharacter': ({ cause }: { cause: Label }) => `${cause.en} This character is left out.`,
  'import.otherGame': ({ value }: Value) =>
    `“${value}” has no place on a sheet for this row’s game. It is kept in the notes.`,
  'import.unknownRule': ({ value }: Value) =>
    `“${value}” is not in this campaign’s rules. Its value waits on the sheet: load the other campaign’s house rules to use it.`,
};

const kept = 'Le texte est gardé dans les notes.';

const fr: typeof en = {
  'import.tooBig': ({ limit }) =>
    `un fichier ne peut pas dépasser ${limit} Mo. Scindez-le, ou enregistrez-le en CSV.`,
  'import.tooMuchText': ({ limit }) =>
    `une liste de personnages peut contenir au plus ${limit} Mo, hors portraits.`,
  'import.tooBigUnzipped': ({ limit }) =>
    `ce classeur dépasse ${limit} Mo une fois décompressé. Enregistrez la seule feuille des personnages, en CSV.`,
  'import.tooManyRows': ({ limit }) =>
    `un fichier ne peut pas dépasser ${limit.toLocaleString('fr')} lignes. Scindez-le.`,
  'import.tooManyColumns': ({ limit }) => `un fichier ne peut pas dépasser ${limit} colonnes.`,
  'import.empty': () => 'ce fichier est vide.',
  'import.unreadable': () =>
    'Paravent ne sait pas lire ce fichier. Enregistrez-le en CSV ou en classeur Excel (.xlsx).',
  'import.encoding': () =>
    'certaines lettres de ce fichier sont illisibles. Enregistrez-le de nouveau, en UTF-8.',
  'import.notPercentages': () =>
    'ces scores ne ressemblent pas à des pourcentages : la plupart valent 20 ou moins. Ils sont importés tels quels, et 14 donne donc 14 % de chances.',
  'import.sectionRow': ({ value }) =>
    `« ${value} » ressemble à un titre de section : la ligne est laissée de côté. Pour un personnage, remplissez une autre cellule.`,
  'import.nameAlone': ({ value }) =>
    `« ${value} » n’a qu’un nom, et pourrait être un titre de section. La ligne est importée comme personnage.`,
  'import.badJson': ({ cause }) => `ce fichier JSON est abîmé (${cause}).`,
  'import.noCharacters': () => 'ce fichier JSON ne contient aucun personnage de Paravent ni de Foundry VTT.',
  'import.newer': () => 'ce fichier vient d’un Paravent plus récent. Mettez Paravent à jour pour le lire.',
  'import.isRules': () =>
    'ce fichier contient des règles maison. Chargez-le depuis Règles, sous Règles maison.',
  'import.isCampaign': () =>
    'ce fichier contient toute une campagne, et non une liste de personnages. Ouvrez-le depuis la page d’accueil.',
  'import.isArchive': () =>
    'ce fichier contient toute une campagne. Il s’ouvre comme une nouvelle : « Importer une campagne en JSON », dans le menu de la campagne.',
  'import.otherSystem': ({ value }) =>
    `cet acteur Foundry est fait pour un autre jeu (${value}) : son nom et sa biographie sont lus, mais ni ses scores ni ses objets.`,
  'import.openQuote': ({ row }) =>
    `un guillemet s’ouvre à la ligne ${row} et ne se ferme pas à la fin de sa cellule. Fermez-le, ou retirez-le.`,
  'import.noNameColumn': () =>
    'aucun en-tête n’a été trouvé pour les noms. Intitulez leur colonne « Nom », ou choisissez-la dans l’aperçu.',
  'import.sideways': () =>
    'les personnages sont en colonnes, donc le tableau est lu de côté : la ligne 2 désigne ici sa colonne B.',
  'import.noRows': () => 'il n’y a aucun personnage sous l’en-tête.',
  'import.noName': () => 'cette ligne n’a pas de nom : elle est laissée de côté.',
  'import.repeatedHeader': () => 'cette ligne répète l’en-tête : elle est laissée de côté.',
  'import.totals': () => 'cette ligne contient des totaux : elle est laissée de côté.',
  'import.loneCell': ({ value }) => `« ${value} » ressemble à un commentaire : la ligne est laissée de côté.`,
  'import.extraCells': () =>
    'cette ligne a plus de cellules que l’en-tête, et ses valeurs ont pu se décaler : elle est laissée de côté. Mettez entre guillemets tout texte qui contient le séparateur.',
  'import.twice': ({ value }) =>
    `fait double emploi avec « ${value} ». Cette colonne est gardée dans les notes.`,
  'import.otherSheet': ({ value }) =>
    `la feuille « ${value} » n’est pas lue : un classeur s’importe une feuille à la fois.`,
  'import.notNumber': ({ value }) => `« ${value} » n’est pas un nombre. ${kept}`,
  'import.notWhole': ({ value }) => `« ${value} » n’est pas un nombre entier. ${kept}`,
  'import.outOfRange': ({ value, min, max }) => `« ${value} » n’est pas entre ${min} et ${max}. ${kept}`,
  'import.notChoice': ({ value, choices }) =>
    `« ${value} » n’est pas parmi : ${choices.map((choice) => choice.fr).join(', ')}. ${kept}`,
  'import.unknownSkill': ({ value }) => `« ${value} » n’est pas une compétence de ce jeu. ${kept}`,
  'import.noLevel': ({ value }) =>
    `« ${value} » n’a pas de niveau clair : écrivez-en un, de 0 à 5, après la compétence. ${kept}`,
  'import.unknownWorld': ({ value }) => `aucun monde ne s’appelle « ${value} » ici. ${kept}`,
  'import.badItem': ({ value, example }) => `« ${value} » n’est pas écrit comme « ${example} ». ${kept}`,
  'import.badCell': ({ cause }) => `${cause.fr} ${kept}`,
  'import.badCharacter': ({ cause }) => `${cause.fr} Ce personnage est laissé de côté.`,
  'import.otherGame': ({ value }) =>
    `« ${value} » n’a pas de place sur une fiche du jeu de cette ligne. ${kept}`,
  'import.unknownRule': ({ value }) =>
    `« ${value} » n’est pas dans les règles de cette campagne. Sa valeur attend sur la fiche : chargez les règles maison de l’autre campagne pour l’utiliser.`,
};

const fields = {
  base64: label('File', 'Fichier'),
  columns: label('Columns', 'Colonnes'),
  sameName: label('Same names', 'Homonymes'),
};

export const importProblems = { en, fr, fields };
