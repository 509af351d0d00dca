import { label } from '../language/lang';

const en = {
  'plan.none': () => 'no plan is on the Table.',
  'plan.notAPlan': () => 'this note is not a plan.',
  'plan.public': () => 'a plan is always GM-only. The players learn of it as it is played.',
  'plan.noScene': () => 'there is no scene there.',
  'plan.noNext': () => 'no scene is left to play.',
  'plan.noPrevious': () => 'this is the first scene.',
  'plan.full': ({ most }: { most: number }) => `a plan holds ${most} scenes at most.`,
  'plan.notAScene': () => 'that title begins a list of secrets. Give the scene another.',
  'plan.noRoom': () => 'nothing can be added there: the plan is full, or a comment is left open.',
  'known.nothing': () => 'the players have learned nothing in this world yet.',
};

const fr: typeof en = {
  'plan.none': () => 'aucun plan n’est sur la Table.',
  'plan.notAPlan': () => 'cette note n’est pas un plan.',
  'plan.public': () => 'un plan reste réservé au MJ. Les joueurs le découvrent en le jouant.',
  'plan.noScene': () => 'il n’y a pas de scène à cet endroit.',
  'plan.noNext': () => 'il ne reste aucune scène à jouer.',
  'plan.noPrevious': () => 'c’est la première scène.',
  'plan.full': ({ most }) => `un plan compte ${most} scènes au plus.`,
  'plan.notAScene': () => 'ce titre ouvre une liste de secrets. Donnez-en un autre à la scène.',
  'plan.noRoom': () =>
    'impossible d’ajouter cela\u00a0: le plan est plein, ou un commentaire est resté ouvert.',
  'known.nothing': () => 'les joueurs n’ont encore rien appris dans ce monde.',
};

const fields = {
  arrivals: label('Opponents', 'Adversaires'),
};

export const planProblems = { en, fr, fields };
