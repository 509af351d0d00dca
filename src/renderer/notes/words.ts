import type { NoteSummary, Owner } from '@shared/campaign/notes';
import type { Lang } from '@shared/language/lang';

const en = {
  notes: 'Notes',
  add: '+ Note',
  create: 'New note',
  createPinned: 'New note pinned to the Table',
  pinnedNotes: 'Pinned notes',
  empty: 'Plots, places, things to remember. A note is saved as you type, and @ links it to the rest.',
  noneHere: 'No note yet.',
  noMatch: 'No note has these words in its title or first lines.',
  searchInside: 'Search the whole campaign',
  choose: 'Choose a note, or start one.',
  next: 'Next note',
  previous: 'Previous note',
  filter: 'Filter notes',
  title: 'Title',
  untitled: 'Untitled',
  text: 'Text of the note',
  hint: 'Write in Markdown. Type @ to link a character, a world, a note, a fight or a task.',
  edit: 'Edit the note',
  gmOnly: 'GM only',
  public: 'Public',
  makePublic: 'GM only: make it public',
  makeSecret: 'Public: make it GM only',
  pin: 'Pin to the Table',
  unpin: 'Unpin from the Table',
  pinned: 'pinned',
  more: 'More for this note',
  open: 'Open on the Notes page',
  show: 'Show to the players',
  delete: 'Delete the note',
  backlinks: 'Mentioned in',
  suggestions: 'Link to',
  filedUnder: 'Filed under',
  move: 'File under…',
  moveHint: 'A world, a session or a character',
  campaign: 'Campaign',
  session: (number: string) => `Session ${number}`,
};

const fr: typeof en = {
  notes: 'Notes',
  add: '+ Note',
  create: 'Nouvelle note',
  createPinned: 'Nouvelle note épinglée à la Table',
  pinnedNotes: 'Notes épinglées',
  empty: 'Intrigues, lieux, pense-bêtes. Une note s’enregistre au fil de la frappe, et @ la relie au reste.',
  noneHere: 'Pas encore de note.',
  noMatch: 'Aucune note n’a ces mots dans son titre ou ses premières lignes.',
  searchInside: 'Chercher dans toute la campagne',
  choose: 'Choisissez une note, ou commencez-en une.',
  next: 'Note suivante',
  previous: 'Note précédente',
  filter: 'Filtrer les notes',
  title: 'Titre',
  untitled: 'Sans titre',
  text: 'Texte de la note',
  hint: 'Écrivez en Markdown. Tapez @ pour citer un personnage, un monde, une note, un combat ou une tâche.',
  edit: 'Modifier la note',
  gmOnly: 'MJ seulement',
  public: 'Publique',
  makePublic: 'MJ seulement : la rendre publique',
  makeSecret: 'Publique : la réserver au MJ',
  pin: 'Épingler à la Table',
  unpin: 'Retirer de la Table',
  pinned: 'épinglée',
  more: 'Autres actions sur cette note',
  open: 'Ouvrir dans la page Notes',
  show: 'Montrer aux joueurs',
  delete: 'Supprimer la note',
  backlinks: 'Mentions',
  suggestions: 'Citer',
  filedUnder: 'Classée sous',
  move: 'Classer sous…',
  moveHint: 'Un monde, une séance ou un personnage',
  campaign: 'Campagne',
  session: (number) => `Séance ${number}`,
};

export const notesText = { en, fr };

export function ownerTitle(owner: Owner, name: string, lang: Lang): string {
  if (!owner) return notesText[lang].campaign;
  return owner.kind === 'session' ? notesText[lang].session(name) : name;
}

/** A note without a title goes by its first words. */
export function noteTitle({ title, opening }: NoteSummary, lang: Lang): string {
  return title || opening || notesText[lang].untitled;
}
