import { label, type Label } from '@shared/language/lang';

const en = {
  wants: 'Wants',
  toWant: (plural: boolean): string => (plural ? 'want' : 'wants'),
  means: 'Means',
  outcome: 'If it succeeds',
  trouble: 'Trouble',
  mannerism: 'Mannerism',
  secret: 'Secret',
  leads: 'Leads',
  at: 'Found at',
  tie: 'Tie',
  opposes: (plural: boolean): string => (plural ? 'stand in the way of' : 'stands in the way of'),
  tables: 'Tables',
  aboutTables: 'This world’s NPCs are improvised from the tables in this note. Change them as you like.',
  rumour: 'Rumour',
  thing: 'Thing',
  labelled: (label: string, text: string) => `**${label}:** ${text}`,
  skillTerms: (score: string, price: string) => `${score}, ${price} dream points a level`,
  priceIn: (money: string) => (money ? `Price in ${money}` : 'Price'),
};

const fr: typeof en = {
  wants: 'Veut',
  toWant: (plural) => (plural ? 'veulent' : 'veut'),
  means: 'Moyens',
  outcome: 'En cas de succès',
  trouble: 'Ennui',
  mannerism: 'Manie',
  secret: 'Secret',
  leads: 'Dirige',
  at: 'Fréquente',
  tie: 'Lien',
  opposes: (plural) => (plural ? 'font obstacle à' : 'fait obstacle à'),
  tables: 'Tables',
  aboutTables:
    'Les PNJ de ce monde sont improvisés d’après les tables de cette note. Modifiez-les à votre guise.',
  rumour: 'Rumeur',
  thing: 'Objet',
  // No capital follows a colon, and a sentence may begin with a name: it gets a run-in heading.
  labelled: (label, text) => `**${label}${/^[^\p{Ll}].*[.!?…»]$/su.test(text) ? '.' : ' :'}** ${text}`,
  skillTerms: (score, price) => `${score}, ${price} points de rêve le niveau`,
  priceIn: (money) => (money ? `Prix en ${money}` : 'Prix'),
};

/** The words around an invented world's own, in its notes and in print. */
export const inventionText = { en, fr };

export function skillLeftOut(name: string): Label {
  return label(
    `The skill “${name}” was left out: the campaign has one of that name.`,
    `La compétence « ${name} » est écartée : la campagne en a déjà une de ce nom.`,
  );
}

export const formerSetAside = label(
  'This replaces the world that you were inventing. Undo brings it back.',
  'Ceci remplace le monde que vous inventiez. Annulez pour le retrouver.',
);
