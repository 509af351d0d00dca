import { formatList } from '../language/format';
import { label, type Label, type Lang } from '../language/lang';

function names(labels: Label[], lang: Lang): string {
  return formatList(
    labels.map((each) => each[lang]),
    lang,
  );
}

const en = {
  'rules.aptitudeInUse': ({ name, users }: { name: Label; users: Label[] }) =>
    `${name.en} is still the aptitude of ${names(users, 'en')}. Choose another one there first.`,
  'rules.notRulesFile': () =>
    'this is not a file of house rules. Save one from the Rules page of the other campaign.',
};

const fr: typeof en = {
  'rules.aptitudeInUse': ({ name, users }) =>
    `l’aptitude ${name.fr} sert encore pour : ${names(users, 'fr')}. Choisissez-y d’abord une autre aptitude.`,
  'rules.notRulesFile': () =>
    'ce n’est pas un fichier de règles maison. Enregistrez-en un depuis la page Règles de l’autre campagne.',
};

const fields = {
  rules: label('House rules', 'Règles maison'),
  sigil: label('Sigil & Shadow', 'Sigil & Shadow'),
  sum: label('Sum', 'Sum'),
  aptitudes: label('Aptitudes', 'Aptitudes'),
  difficulties: label('Difficulties', 'Difficultés'),
  tracks: label('Health tracks', 'Jauges de santé'),
  states: label('States', 'États'),
  effects: label('Effects', 'Effets'),
  levels: label('Wound levels', 'Niveaux de blessure'),
  rest: label('A night’s rest', 'Nuit de repos'),
  bonusPerLevel: label('Bonus per level', 'Bonus par niveau'),
  furtherAction: label('Further action', 'Action supplémentaire'),
  extraHealth: label('An extra’s health', 'Santé d’un figurant'),
};

export const rulesProblems = { en, fr, fields };
