import type { SameName } from '../files/imports';
import { formatList, plural } from '../language/format';

const en = {
  title: 'Import characters',
  pasted: 'pasted cells',
  invitation:
    'Copy cells in a spreadsheet, header included, and paste them here. A CSV, Excel or JSON file can be dropped anywhere in Paravent.',
  pasteHere: 'Paste cells here',
  read: 'Read these cells',
  choose: 'Choose a file',
  blank: 'Save a blank spreadsheet',
  loadRules: 'Load these house rules',
  openArchive: 'Open it as a new campaign',
  game: 'Game',
  sheet: 'Sheet',
  headerRow: 'Header row (0 if none)',
  kind: 'Import as',
  kinds: { npc: 'NPCs', player: 'Player characters', template: 'Templates' },
  columns: 'Columns',
  readAs: (header: string) => `Read “${header}” as`,
  groups: {
    other: 'Other',
    profile: 'Character',
    scores: 'Scores',
    sheet: 'Sheet',
    skills: 'Level of a skill',
  },
  found: (count: number) => plural.en(count, 'character'),
  problems: (count: number) => `${count} to check`,
  noProblem: 'Everything was understood.',
  keptInNotes: (headers: string[]) => `Kept as text in the GM’s notes: ${formatList(headers, 'en')}.`,
  more: (count: number) => `… and ${count} more`,
  addSkills: 'Add unknown skills to the campaign’s list',
  learned: (names: string[]) => `Added to the house rules: ${formatList(names, 'en')}.`,
  namesakes: (count: number) => `${plural.en(count, 'name')} already in the campaign`,
  sameName: { skip: 'Skip', update: 'Update', add: 'Add anyway' },
  fates: { skip: 'skipped', update: 'updated', add: 'new' },
  cancel: 'Cancel',
  next: 'Next file',
  run: (count: number) => (count > 0 ? `Import ${plural.en(count, 'character')}` : 'Nothing to import'),
  done: ({ add, update, skip }: Record<SameName, number>) =>
    [`${plural.en(add, 'character')} added`, update && `${update} updated`, skip && `${skip} skipped`]
      .filter(Boolean)
      .join(', ') + '.',
};

const fr: typeof en = {
  title: 'Importer des personnages',
  pasted: 'cellules collées',
  invitation:
    'Copiez des cellules dans un tableur, en-tête compris, et collez-les ici. Un fichier CSV, Excel ou JSON peut être déposé n’importe où dans Paravent.',
  pasteHere: 'Collez les cellules ici',
  read: 'Lire ces cellules',
  choose: 'Choisir un fichier',
  blank: 'Enregistrer un tableau vierge',
  loadRules: 'Charger ces règles maison',
  openArchive: 'L’ouvrir comme nouvelle campagne',
  game: 'Jeu',
  sheet: 'Feuille',
  headerRow: 'Ligne d’en-tête (0 si aucune)',
  kind: 'Importer comme',
  kinds: { npc: 'PNJ', player: 'Personnages joueurs', template: 'Modèles' },
  columns: 'Colonnes',
  readAs: (header) => `Lire « ${header} » comme`,
  groups: {
    other: 'Autre',
    profile: 'Personnage',
    scores: 'Scores',
    sheet: 'Fiche',
    skills: 'Niveau d’une compétence',
  },
  found: (count) => plural.fr(count, 'personnage'),
  problems: (count) => `${count} à vérifier`,
  noProblem: 'Tout a été compris.',
  keptInNotes: (headers) => `Gardé comme texte dans les notes du MJ : ${formatList(headers, 'fr')}.`,
  more: (count) => `… et ${count} de plus`,
  addSkills: 'Ajouter les compétences inconnues à la liste de la campagne',
  learned: (names) => `Ajouté aux règles maison : ${formatList(names, 'fr')}.`,
  namesakes: (count) => `${plural.fr(count, 'nom')} déjà dans la campagne`,
  sameName: { skip: 'Ignorer', update: 'Mettre à jour', add: 'Ajouter quand même' },
  fates: { skip: 'ignoré', update: 'mis à jour', add: 'nouveau' },
  cancel: 'Annuler',
  next: 'Fichier suivant',
  run: (count) => (count > 0 ? `Importer ${plural.fr(count, 'personnage')}` : 'Rien à importer'),
  done: ({ add, update, skip }) =>
    [
      plural.fr(add, 'personnage ajouté', 'personnages ajoutés'),
      update && `${update} mis à jour`,
      skip && plural.fr(skip, 'ignoré'),
    ]
      .filter(Boolean)
      .join(', ') + '.',
};

export const importText = { en, fr };
