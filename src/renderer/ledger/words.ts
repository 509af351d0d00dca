import type { Currency, LedgerLine } from '@shared/campaign/worlds';
import { joined } from '@shared/journal/description';
import type { Lang } from '@shared/language/lang';
import { advanceText } from '@shared/rules/advances';

const en = {
  ledger: 'Ledger',
  currencies: { experience: 'Constant experience', dream: 'Dream points' } satisfies Record<Currency, string>,
  spent: (points: number) => `+ ${points} in skills`,
  points: 'Kind of points',
  amount: 'Amount',
  reason: 'Reason',
  award: 'Award',
  spend: 'Spend',
  raise: 'Spend experience on the sheet',
  raiseIt: 'Raise',
  offers: { skill: 'Skills', score: 'Scores', talent: 'Talents', newSkill: 'New skills' },
  asked: {
    focus: (skill: string, level: number) => `${skill}, a new focus at level ${level}`,
    name: (score: string, bonus: number) => `A new talent, ${score} +${bonus}`,
  },
  asks: { focus: 'Name of the focus', name: 'Name of the talent' },
  now: (value: number) => `now ${value}`,
  costs: (price: number) => `costs ${price}`,
  price: 'Price',
  housePrice: 'House rule',
  skillsOf: (world: string) => `Skills of ${world}`,
  noSkills: 'Dream points buy a world’s own skills. This one has none yet.',
  addSkills: 'Give it some',
  level: (level: number) => `level ${level}`,
  formerly: (level: number) => `had level ${level}`,
  buy: (price: number) => `Buy for ${price}`,
  buyNamed: (skill: string, price: number) => `Buy for ${price}: ${skill}`,
  refund: (skill: string, paid: number) => `Give up ${skill}, and get ${paid} back`,
  kinds: {
    award: 'Award',
    spending: 'Spent',
    purchase: 'Purchase',
    refund: 'Refund',
    loss: 'Lost',
  } satisfies Record<LedgerLine['kind'], string>,
  session: (number: number) => `Session ${number}`,
  showAll: (count: number) => `Show all ${count} lines`,
  whichSession: 'Session',
  latestSession: 'Latest session',
  noSession: 'No session',
  correct: 'Correct this line',
  save: 'Correct',
  cancel: 'Cancel',
  remove: 'Delete this line',
  showFewer: 'Show only the latest',
  passport: 'Passport',
  noStamps: 'No stamp yet: a passport gets one for each world visited.',
};

const fr: typeof en = {
  ledger: 'Carnet de points',
  currencies: { experience: 'Expérience constante', dream: 'Points de rêve' },
  spent: (points) => `+ ${points} en compétences`,
  points: 'Type de points',
  amount: 'Quantité',
  reason: 'Motif',
  award: 'Attribuer',
  spend: 'Dépenser',
  raise: 'Dépenser de l’expérience sur la fiche',
  raiseIt: 'Améliorer',
  offers: { skill: 'Compétences', score: 'Scores', talent: 'Talents', newSkill: 'Nouvelles compétences' },
  asked: {
    focus: (skill, level) => `${skill}, un nouveau domaine au niveau ${level}`,
    name: (score, bonus) => `Un nouveau talent, ${score} +${bonus}`,
  },
  asks: { focus: 'Nom du domaine', name: 'Nom du talent' },
  now: (value) => `${value} aujourd’hui`,
  costs: (price) => `coûte ${price}`,
  price: 'Prix',
  housePrice: 'Règle maison',
  skillsOf: (world) => `Compétences · ${world}`,
  noSkills: 'Les points de rêve achètent les compétences propres à un monde. Celui-ci n’en a pas encore.',
  addSkills: 'Lui en donner',
  level: (level) => `niveau ${level}`,
  formerly: (level) => `autrefois niveau ${level}`,
  buy: (price) => `Acheter pour ${price}`,
  buyNamed: (skill, price) => `Acheter pour ${price} : ${skill}`,
  refund: (skill, paid) => `Renoncer à ${skill}, et récupérer ${paid}`,
  kinds: { award: 'Gain', spending: 'Dépense', purchase: 'Achat', refund: 'Remboursement', loss: 'Perte' },
  session: (number) => `Séance ${number}`,
  showAll: (count) => `Voir les ${count} lignes`,
  whichSession: 'Séance',
  latestSession: 'Dernière séance',
  noSession: 'Hors séance',
  correct: 'Corriger cette ligne',
  save: 'Corriger',
  cancel: 'Annuler',
  remove: 'Supprimer cette ligne',
  showFewer: 'Ne voir que les dernières',
  passport: 'Passeport',
  noStamps: 'Pas encore de tampon : un passeport en reçoit un par monde visité.',
};

export const ledgerText = { en, fr };

/** What a line was for. */
export function lineText({ kind, reason, level, skillId, advance }: LedgerLine, lang: Lang): string {
  const t = ledgerText[lang];
  const raised = !skillId && advance && advanceText(advance.what.kind, advance.name, advance.to, lang);
  return joined([t.kinds[kind], raised, reason, level ? t.level(level) : null]);
}
