import { label } from '../language/lang';

interface Faulty {
  name: string;
  totals: string;
}

const en = {
  'table.none': () => 'there is no random table or list there.',
  'table.unknown': ({ name }: { name: string }) => `no random table is called “${name}”.`,
  'table.gap': ({ name, totals }: Faulty) => `the table “${name}” has no row for ${totals}.`,
  'table.overlap': ({ name, totals }: Faulty) => `the table “${name}” has more than one row for ${totals}.`,
  'table.notARange': ({ name, cell }: { name: string; cell: string }) =>
    `in the table “${name}”, “${cell}” is neither a number nor a range such as 1–3.`,
  'table.loop': ({ names }: { names: string[] }) =>
    `these tables call each other in a loop: ${names.join(' → ')}. Take out one of the links.`,
  'table.tooManyRolls': ({ limit }: { limit: number }) => `one result may take ${limit} rolls at most.`,
  'table.impossible': ({ total, die }: { total: number; die: string }) => `${die} cannot give ${total}.`,
  'oracle.chance': () => 'the chance of a yes goes from 1 to 99%.',
  'note.changed': () => 'the note has changed since it was shown. Look again, and try once more.',
  'note.noBox': () => 'there is no box on that line.',
  'note.noPassage': () => 'there is no text to read aloud on that line.',
  'note.hiddenPassage': () => 'this passage is hidden text, which the players never see.',
};

const fr: typeof en = {
  'table.none': () => 'il n’y a là ni table aléatoire ni liste.',
  'table.unknown': ({ name }) => `aucune table aléatoire ne s’appelle « ${name} ».`,
  'table.gap': ({ name, totals }) => `la table « ${name} » n’a pas de ligne pour ${totals}.`,
  'table.overlap': ({ name, totals }) => `la table « ${name} » a plusieurs lignes pour ${totals}.`,
  'table.notARange': ({ name, cell }) =>
    `dans la table « ${name} », « ${cell} » n’est ni un nombre ni un intervalle comme 1–3.`,
  'table.loop': ({ names }) =>
    `ces tables s’appellent en boucle : ${names.join(' → ')}. Retirez l’un des liens.`,
  'table.tooManyRolls': ({ limit }) => `un résultat peut demander ${limit} jets au plus.`,
  'table.impossible': ({ total, die }) => `${die} ne peut pas donner ${total}.`,
  'oracle.chance': () => 'la chance d’un oui va de 1 à 99\u00a0%.',
  'note.changed': () => 'la note a changé depuis son affichage. Relisez-la, puis réessayez.',
  'note.noBox': () => 'il n’y a pas de case sur cette ligne.',
  'note.noPassage': () => 'il n’y a pas de texte à lire sur cette ligne.',
  'note.hiddenPassage': () => 'ce passage est du texte caché, que les joueurs ne voient jamais.',
};

const fields = {
  question: label('Question', 'Question'),
};

export const randomTableProblems = { en, fr, fields };
